import { CASUAL_RULES } from '@tradecraft/contracts';
import { fold, viewOf, type GameEvent } from '@tradecraft/rules';
import { stateOf } from './board-rows';
import { gamesUpcasters } from './upcasters';

const stamp = { at: 1, by: null };
const squad = (name: string) => ({ id: name, name, members: [], captains: [] });
const fixture = (title: string) => ({
  league: 'l',
  tournament: 't',
  match: '1',
  number: 1,
  title,
  first: 'red',
  squads: { red: squad('Owls'), blue: squad('Foxes') },
});
const pack = { ids: ['english'], name: 'English', language: 'en' };
const setup = { id: 'game', mode: 'classic', rules: CASUAL_RULES, pack };
const findings = [{ rule: 'position', verdict: 'doubtful', reason: 'B3 may name a place in the grid.' }];

const LEAGUE_GAME = [
  { type: 'game-created', setup: { ...setup, fixture: fixture('Cup: 2026: Group B, round 3') }, seats: [] },
  { type: 'turn-started', number: 1, team: 'red', phase: 'clue', deadline: null },
  { type: 'clue-given', team: 'red', giver: null, word: 'b3', count: 1, deadline: null },
  { type: 'clue-annotated', clue: 1, findings },
  {
    type: 'question-asked',
    question: { team: 'red', word: 'b3', held: false, findings, deadline: 9, asker: null },
  },
];
const CHANGED = [...LEAGUE_GAME, { type: 'fixture-changed', fixture: fixture('Cup: Semi-final') }];
const IMPORTED = [
  {
    type: 'game-created',
    setup: { ...setup, pack: { ...pack, ids: [], name: 'Imported words' } },
    seats: [],
  },
];

const asWritten = (facts: { type: string }[]) => facts.map((fact) => ({ ...fact, ...stamp })) as GameEvent[];
const upcast = (facts: { type: string }[]) =>
  asWritten(facts).map((event) => (gamesUpcasters[event.type]?.[0]?.(event as never) ?? event) as GameEvent);
const viewAfter = (facts: { type: string }[]) => viewOf(fold(upcast(facts)), 'moderator', String);

test('old events give messages beside the text that they gave before', () => {
  const view = viewAfter(LEAGUE_GAME);
  const found = [{ ...findings[0], message: { key: 'finding.position', params: { clue: 'B3' } } }];
  expect(view.clues[0]?.findings).toEqual(found);
  expect(view.question?.findings).toEqual(found);
  expect(view.fixture).toMatchObject({
    title: 'Cup: 2026: Group B, round 3',
    titleMessage: { params: { tournament: 'Cup: 2026', match: { params: { group: 'B', round: 3 } } } },
  });
  expect(viewAfter(CHANGED).fixture).toMatchObject({
    title: 'Cup: Semi-final',
    titleMessage: { params: { match: { key: 'competition.title.semiFinal' } } },
  });
  expect(viewAfter(IMPORTED).pack).toMatchObject({
    name: 'Imported words',
    nameMessage: { key: 'game.importedWords' },
  });
});

test.each([[LEAGUE_GAME], [CHANGED], [IMPORTED]])(
  'a row of either shape reads as the log does (%#)',
  (facts) => {
    const state = fold(upcast(facts));
    expect(JSON.stringify(state)).not.toMatch(/may name|Group B|Semi-final|Imported/);
    expect(stateOf(fold(asWritten(facts)))).toEqual(state);
    expect(stateOf(state)).toEqual(state);
  },
);
