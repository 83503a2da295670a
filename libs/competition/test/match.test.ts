import { MINUTE_MS } from '@tradecraft/contracts';
import { deadlinesOf, isStalled, openGameOf, stageOf } from '../src';
import { Event } from './event';

const duel = (stage = {}, plan = {}) =>
  new Event({ stages: [{ format: 'round-robin', bestOf: 3, ...stage }], ...plan }, 'AB').start().publish();
const only = (event: Event) => event.match('A', 'B');
const end = (event: Event, kind: 'void' | 'abandoned') =>
  event.run({ type: 'record-game', gameId: openGameOf(only(event))!.id, outcome: { kind }, at: 1 });

test('teams take turns to start, and the match stops when it is won', () => {
  const event = duel({ bestOf: 5 }).beat('A', 'B').beat('B', 'A').beat('A', 'B').beat('A', 'B');
  const { home, away, games } = only(event);
  expect(games.map(({ first }) => first)).toEqual([home, away, home, away]);
  expect(event.result('A', 'B')).toMatchObject({ kind: 'played', winner: 'A' });
});

test('a correction that levels the match orders the deciding game', () => {
  const event = duel().beat('A', 'B').beat('A', 'B');
  event.run(event.flip('A', 'B'));
  expect(event.result('A', 'B')).toBeNull();
  expect(openGameOf(only(event))?.number).toBe(3);
});

test('a void game is dealt again, and an abandoned one waits for the organiser', () => {
  const event = end(duel(), 'void');
  expect(openGameOf(only(event))).toMatchObject({ number: 1, first: only(event).home });

  expect(isStalled(end(event, 'abandoned').tournament, only(event))).toBe(true);
  expect(openGameOf(only(event.run({ type: 'replay-game', match: 1 })))?.number).toBe(1);
});

test('a team that is not ready forfeits, but only once the grace period is over', () => {
  const event = duel({}, { graceMinutes: 15 });
  event.now = 15 * MINUTE_MS - 1;
  expect(event.run({ type: 'expire', match: 1, ready: ['B'] }).result('A', 'B')).toBeNull();
  event.now++;
  expect(event.run({ type: 'expire', match: 1, ready: ['B'] }).result('A', 'B')).toMatchObject({
    kind: 'forfeit',
    winner: 'B',
  });
});

test('a forfeit can be appealed in the game that it cut off', () => {
  const event = duel().run({ type: 'set-result', match: 1, ruling: { kind: 'forfeit', absent: ['A'] } });
  const gameId = only(event).games[0]!.id;
  const voiding = { type: 'record-game', gameId, outcome: { kind: 'void' }, at: 1 } as const;

  event.run(voiding).run({ type: 'note-appeal', gameId, open: true });
  expect(event.table()[0]).toMatchObject({ entrant: 'B', points: 1, provisional: true });

  event.run({ ...voiding, onAppeal: true }).run({ type: 'note-appeal', gameId, open: false });
  expect(openGameOf(only(event))?.number).toBe(1);
  expect(event.playOpenGames(() => 'A').table()[0]).toMatchObject({ entrant: 'A', provisional: false });
});

describe('the time cap', () => {
  function capped(format: string) {
    const event = duel({ format }, { timeCapMinutes: 30 }).beat('A', 'B', 1);
    event.run({ type: 'note-start', gameId: openGameOf(only(event))!.id });
    event.now = 30 * MINUTE_MS;
    event.run({ type: 'expire', match: 1, ready: [] });
    expect(event.log.at(-1)).toEqual({ type: 'time-called', match: 1, gameId: only(event).games[1]!.id });
    return event.beat('B', 'A', 3).result('A', 'B');
  }

  test('draws a level match in a table', () => {
    expect(capped('round-robin')).toMatchObject({ kind: 'time-cap', winner: null });
  });

  test('decides a level match in a bracket by agent margin', () => {
    expect(capped('single-elimination')).toMatchObject({ kind: 'time-cap', winner: 'B' });
  });
});

test('a proposed time holds once the other captain accepts that very time', () => {
  const event = duel({}, { graceMinutes: 10 }).run({
    type: 'propose-time',
    match: 1,
    by: 'A',
    startsAt: 5000,
  });
  const answer = (by: string, startsAt: number) =>
    ({ type: 'answer-proposal', match: 1, by, startsAt, accept: true }) as const;

  expect(event.refusal(answer('A', 5000))?.code).toBe('no-such-proposal');
  expect(event.refusal(answer('B', 4000))?.code).toBe('no-such-proposal');
  event.run(answer('B', 5000));
  expect(deadlinesOf(event.tournament, only(event)).forfeitAt).toBe(5000 + 10 * MINUTE_MS);
});

test('a result from the physical box must finish the match, and changing it needs a reason', () => {
  const event = duel();
  const entered = (winners: string) =>
    ({
      type: 'set-result',
      match: 1,
      ruling: { kind: 'entered' as const, games: [...winners].map((winner) => ({ winner, margin: 2 })) },
    }) as const;

  expect(['AB', 'AAB', 'AC'].map((winners) => event.refusal(entered(winners))?.code)).toEqual([
    'invalid-result',
    'invalid-result',
    'not-in-match',
  ]);
  expect(event.run(entered('ABA')).result('A', 'B')).toMatchObject({ kind: 'entered', winner: 'A' });
  expect(openGameOf(only(event))).toBeUndefined();
  expect(event.refusal(entered('BB'))?.code).toBe('reason-needed');
});

test('a weekly time of 23:55 in Berlin follows the change of the clocks', () => {
  const event = duel({ legs: 2, schedule: { firstRound: '2027-03-21T23:55', every: 1, unit: 'weeks' } });
  expect(
    stageOf(event.tournament, 1).rounds.map(({ startsAt }) => new Date(startsAt!).toISOString()),
  ).toEqual(['2027-03-21T22:55:00.000Z', '2027-03-28T21:55:00.000Z']);
});

test('a no-show keeps the deadline that was missed, until the forfeit is taken back', () => {
  const event = new Event({ stages: [{ format: 'round-robin' }], graceMinutes: 15 }, 'AB')
    .start()
    .publishAll();
  event.now = 16 * MINUTE_MS;
  event.run({ type: 'expire', match: 1, ready: [] });
  expect(event.match('A', 'B').readyBy).toBe(15 * MINUTE_MS);

  event.run({ type: 'set-result', match: 1, ruling: { kind: 'reopen' }, note: 'wifi' });
  expect(event.match('A', 'B').readyBy).toBeNull();
});
