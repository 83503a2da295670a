import { Adviser, Bot } from '@tradecraft/bots';
import type { GameRecord, Identity, Mode, Move } from '@tradecraft/contracts';
import { fold, playRecord, timelineOf } from '@tradecraft/rules';
import { BotTable, referee } from '../../../bots/scripts/self-play';
import { cluePositions, pullOf, puzzleClues, scoreTry, storyOf, streakOf, studyWords, trendsOf } from '..';
import { chanceOf } from '../chance/chance';

const times = (count: number, identity: Identity) => Array<Identity>(count).fill(identity);
const DEAL = {
  words: `anchor barrel candle dragon engine falcon garden hammer island jacket kettle lantern mouse
    needle orchard pepper quilt rocket saddle tunnel umbrella violin walnut qxzzv zebra`.split(/\s+/),
  key: [...times(9, 'red'), ...times(8, 'blue'), ...times(7, 'bystander'), ...times(1, 'assassin')],
  first: 'red' as const,
};

const turn = (team: 'red' | 'blue', word: string, count: number, ...cards: number[]): Move[] => [
  { type: 'give-clue', team, word, count },
  ...cards.map((card): Move => ({ type: 'guess', team, card })),
];

function played(moves: Move[], result: GameRecord['result'], more: Partial<GameRecord> = {}) {
  const outcome = playRecord({ mode: 'classic', deal: DEAL, moves, result, ...more }, { id: '', now: 0 });
  if ('fault' in outcome) throw new Error(JSON.stringify(outcome.fault));
  const state = fold(outcome.events);
  return { events: outcome.events, state, story: storyOf(outcome.events, state.game) };
}

const OPENING: Move[] = [
  ...turn('red', 'pirate', 3, 0, 1, 8),
  { type: 'pass', team: 'red' },
  ...turn('blue', 'lamp', 1, 11, 17),
];
const LOST = [...OPENING, ...turn('red', 'stripes', 1, 24)];
const lost = (more?: Partial<GameRecord>) => played(LOST, { winner: 'blue', reason: 'assassin' }, more);

const model = new Adviser();

describe('the chance to win', () => {
  test('is the same in two games for as long as they are', () => {
    const won = played([...OPENING, ...turn('red', 'all', 6, 2, 3, 4, 5, 6, 7)], {
      winner: 'red',
      reason: 'all-agents',
    });
    const shared = OPENING.length + 1;
    expect(won.story.chances.slice(0, shared)).toEqual(lost().story.chances.slice(0, shared));
    expect([won.story.chances.at(-1), lost().story.chances.at(-1)]).toEqual([1, 0]);
  });

  test('rises with an agent, falls with a miss, and gains nothing from a boastful count', () => {
    const { chances } = lost().story;
    expect(chances[0]).toBeCloseTo(0.5, 1);
    expect(chances[4]).toBeGreaterThan(chances[1]!);
    expect(chances[8]).toBeGreaterThan(chances[7]!);
    const boast = played(turn('red', 'all', 9, 24), { winner: 'blue', reason: 'assassin' }).story.chances;
    expect(boast[1]).toBeLessThan(boast[0]!);
  });

  test.each<Mode>(['classic', 'family', 'shared-guesser', 'co-op', 'duet'])(
    'in %s, is in doubt until the end and knows nothing of later moves',
    (mode) => {
      const bot = new Bot(referee);
      const { events, state } = new BotTable({ mode, seed: 1 }).play((at) =>
        bot.move({ ...at, sloppiness: 0.3 }),
      );
      const { chances } = storyOf(events, state.game);
      expect(chances.slice(0, -1).filter((chance) => !(chance > 0 && chance < 1))).toEqual([]);
      expect(chances.at(-1)).toBe(Number(['red', 'players'].includes(state.game.result?.winner ?? '')));
      const moves = timelineOf(events, state.game);
      const { version } = moves[3]!.game;
      const early = events
        .map((_, length) => fold(events.slice(0, length)))
        .find(({ game }) => game.version === version)!;
      expect(chanceOf(early.game, early.secrets.key)).toBe(chances[3]);
    },
  );
});

describe('the story', () => {
  test('turns on the assassin, and its best clue found most', () => {
    const { turningPoints, bestClue } = lost().story;
    expect(turningPoints.filter(({ decisive }) => decisive)).toMatchObject([
      { kind: 'miss', move: LOST.length, team: 'red', card: 24, identity: 'assassin', to: 0 },
    ]);
    expect(bestClue).toMatchObject({ clue: 1, move: 1, found: 3 });
  });

  test('does not turn on a resignation', () => {
    const { story } = played([...OPENING, { type: 'resign', team: 'blue' }], {
      winner: 'red',
      reason: 'resigned',
    });
    expect(story.turningPoints.find(({ decisive }) => decisive)?.move).toBeLessThanOrEqual(OPENING.length);
  });
});

describe('the word model', () => {
  test('sees the danger in a clue, offers only legal ones, and says what it does not know', () => {
    const { events, state } = lost();
    const all = studyWords(events, state, model, () => true);
    expect(all.unknownCards).toEqual([23]);
    expect(all.clues[2]?.pull?.cards).toContainEqual(expect.objectContaining({ card: 24, danger: true }));

    const offered = all.clues[0]!.alternatives;
    expect(new Set(offered.map(({ targets }) => targets.toSorted().join())).size).toBe(3);
    expect(offered.flatMap(({ targets }) => targets).filter((card) => DEAL.key[card] !== 'red')).toEqual([]);
    const without = studyWords(events, state, model, (word) => word !== offered[0]?.word);
    expect(without.clues[0]?.alternatives.map(({ word }) => word)).not.toContain(offered[0]?.word);

    const { cards } = cluePositions(events, state)[0]!.view;
    expect(pullOf(model, cards, { word: 'zzqx', team: 'red' }).known).toBe(false);
    expect(pullOf(model, cards, { word: 'elephent', team: 'red' }).readAs).toEqual(['elephant']);
  });

  test('keeps silent on another language', () => {
    const { events, state } = lost({ pack: { ids: ['french'], name: 'Français', language: 'fr' } });
    expect(studyWords(events, state, model, () => true)).toEqual({
      unread: 'language',
      unknownCards: [],
      clues: [],
    });
  });
});

test('a try counts up to its first miss, and only with cards and guesses that were there', () => {
  const { events, state } = lost();
  const [first, second] = cluePositions(events, state);
  expect(scoreTry(first!, [2, 17, 3])).toEqual({ cards: [2, 17], found: 1 });
  for (const picks of [[0], [9, 9], [9, 10, 12]]) expect(scoreTry(second!, picks)).toHaveProperty('refusal');
});

test('a puzzle needs a clue for several cards that were found, and not hidden', () => {
  const { game, secrets } = lost().state;
  expect(puzzleClues({ game, secrets })).toEqual([1]);
  expect(puzzleClues({ game: { ...game, hiddenClues: [1] }, secrets })).toEqual([]);
  expect(puzzleClues({ game: { ...game, imported: undefined, preset: true }, secrets })).toEqual([]);
});

test('a streak waits for today, and ends with a failure or a gap', () => {
  const solved = (...days: number[]) => days.map((day) => ({ day, solved: true }));
  expect(streakOf(10, solved(6, 8, 9))).toBe(2);
  expect(streakOf(10, solved(8, 9, 10))).toBe(3);
  expect(streakOf(10, solved(7, 8))).toBe(0);
  expect(streakOf(10, [...solved(9), { day: 10, solved: false }])).toBe(0);
});

test('trends go by role and period, and mark a small sample', () => {
  const { game } = lost().state;
  const as = (role: 'spymaster' | 'operative', team: 'red' | 'blue') => ({
    ...game,
    seats: [{ person: 'ada', team, role }],
  });
  const games = [...Array.from({ length: 11 }, () => as('spymaster', 'red')), as('operative', 'blue')];
  expect(trendsOf('ada', games)).toMatchObject([
    {
      role: 'spymaster',
      total: { games: 11, wins: 0, clues: 22, found: 33, assassins: 11, small: false },
      periods: [{ small: false }, { small: false }, { games: 1, small: true }],
    },
    { role: 'operative', total: { games: 1, wins: 1, guesses: 2, found: 1, small: true } },
  ]);
});
