import { english, GameRecord, MODES, Move, type Identity } from '@tradecraft/contracts';
import fc from 'fast-check';
import { fold } from '../../state';
import { playRecord } from '../play-record';
import { recordOf } from '../record-of';
import { randomGame } from './random-game';

const IMPORT = { id: 'imported', now: 1_900_000_000_000 };

const throughFile = (record: unknown) => GameRecord.parse(JSON.parse(JSON.stringify(record)));

function imported(record: GameRecord) {
  const played = playRecord(record, IMPORT);
  if ('fault' in played) throw new Error(JSON.stringify(played.fault));
  const state = fold(played.events);
  return { ...played, state, record: throughFile(recordOf(played.events, state)) };
}

test('any game of any mode is exported, imported and exported again to the same record', () => {
  const seen = new Set<string>();
  const roundTrip = fc.property(fc.constantFrom(...MODES), fc.nat(), (mode, seed) => {
    const { events, state } = randomGame(mode, seed);
    const record = throughFile(recordOf(events, state));
    const copy = imported(record);
    expect(copy.record).toEqual(record);
    expect(copy.state.game).toMatchObject({ imported: true, seats: [], revealed: state.game.revealed });
    expect(copy.events.filter(({ by }) => by !== null)).toEqual([]);

    for (const move of record.moves) {
      seen.add(move.type);
      if (move.type === 'rule-on-clue') seen.add(move.how);
      if (move.type === 'give-clue' && move.hidden) seen.add('hidden');
    }
  });
  fc.assert(roundTrip, { seed: 6, numRuns: 300 });

  const acts = Move.options.map(({ shape }) => shape.type.value);
  const rulings = ['moderator', 'conceded', 'called', 'stood-by', 'deadline', 'protest'];
  expect([...seen].sort()).toEqual([...acts, ...rulings, 'hidden'].sort());
});

const times = (count: number, identity: Identity) => Array<Identity>(count).fill(identity);
const clue = (team: 'red' | 'blue', word = 'ocean'): Move => ({ type: 'give-clue', team, word, count: 1 });
const guess = (team: 'red' | 'blue', card: number): Move => ({ type: 'guess', team, card });

const SHORT: GameRecord = {
  mode: 'classic',
  deal: {
    words: Array.from({ length: 25 }, (_, card) => `word${card}`),
    key: [...times(9, 'red'), ...times(8, 'blue'), ...times(7, 'bystander'), 'assassin'],
    first: 'red',
  },
  moves: [clue('red'), guess('red', 24)],
  result: { winner: 'blue', reason: 'assassin' },
};

test('a bare record gains no times, and the referee is not asked about its clues', () => {
  const moves = [clue('red', 'word3'), guess('red', 24)];
  const { rules: _rules, ...record } = imported({ ...SHORT, moves }).record;
  expect(record).toEqual({ ...SHORT, moves });
});

test('the record says when time ran out, and not its clock', () => {
  const moves: Move[] = [{ type: 'timeout', team: 'red' }, clue('blue'), guess('blue', 24)];
  const slow = { ...SHORT, moves, result: { winner: 'red', reason: 'assassin' } } as const;
  expect(imported(slow).record.moves).toEqual(moves);
  const timed = { ...slow, rules: { clock: 'fixed' as const }, times: [5, 9_000_000, 19_000_000] };
  expect(imported(timed).record.times).toEqual(timed.times);
});

test.each<[string, Partial<GameRecord>, number | undefined, string]>([
  ['a clue out of turn', { moves: [clue('blue')] }, 1, 'It is for red to give a clue'],
  ['a guess before a clue', { moves: [guess('red', 0)] }, 1, 'It is for red to give a clue'],
  ['a card guessed twice', { moves: [clue('red'), guess('red', 0), guess('red', 0)] }, 3, 'already covered'],
  [
    'a guess too many',
    { moves: [clue('red'), ...[0, 1, 2].map((card) => guess('red', card))] },
    4,
    'for blue',
  ],
  ['a pass with no guess', { moves: [clue('red'), { type: 'pass', team: 'red' }] }, 2, 'at least once'],
  ['a move after the end', { moves: [...SHORT.moves, clue('blue')] }, 3, 'already over'],
  ['an empty clue', { moves: [clue('red', ' ')] }, 1, 'is empty'],
  ["the other team's timeout", { moves: [{ type: 'timeout', team: 'blue' }] }, 1, '"team":"red"'],
  ['a team of another mode', { moves: [{ type: 'resign', team: 'a' }] }, 1, 'no team "a"'],
  ['a game left unfinished', { moves: [clue('red')] }, undefined, 'stop before the game is over'],
  [
    'a wrong winner',
    { result: { winner: 'red', reason: 'assassin' } },
    undefined,
    'lead to {"winner":"blue"',
  ],
  ['a wrong key', { deal: { ...SHORT.deal, first: 'blue' } }, undefined, 'the key needs 9 blue'],
  ['times that run backwards', { times: [9, 8] }, 2, 'before'],
  ['too few times', { times: [9] }, undefined, 'needs 2 entries'],
])('%s is a fault', (_name, changes, move, message) => {
  const played = playRecord({ ...SHORT, ...changes }, IMPORT);
  const fault = 'fault' in played ? played.fault : undefined;
  expect(fault?.move).toBe(move);
  expect(english.render(fault!.message)).toContain(message);
});
