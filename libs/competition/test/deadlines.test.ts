import { MINUTE_MS } from '@tradecraft/contracts';
import { asOf, awaitsNewTime, deadlinesOf, openGameOf, type Outage } from '../src';
import { Event } from './event';

const series = (limits = {}, format: 'round-robin' | 'single-elimination' = 'single-elimination') =>
  new Event({ stages: [{ format, bestOf: 3 }], graceMinutes: 10, ...limits }, 'AB').start().publish();
const only = (event: Event) => event.match('A', 'B');
const awaitsOrganiser = (event: Event) => awaitsNewTime(event.tournament, only(event));
const gameOf = (event: Event, number = 1) => openGameOf(event.tournament.matches[number - 1]!)!.id;
const begin = (event: Event, number = 1) => event.run({ type: 'note-start', gameId: gameOf(event, number) });
const expire = (event: Event, ready: string, match = 1) =>
  event.run({ type: 'expire', match, ready: [...ready] });
const outage = (from: number, to: number): Outage => ({ began: from * MINUTE_MS, ended: to * MINUTE_MS });

function endGame(event: Event, minute: number, winner: string | null) {
  const outcome = winner
    ? ({ kind: 'won', winner, margin: 1, rated: true } as const)
    : ({ kind: 'void' } as const);
  return begin(event)
    .at(minute)
    .run({ type: 'record-game', gameId: gameOf(event), outcome, at: event.now });
}

/** In minutes: the forfeit and the time cap, as a screen would show them. */
function shown(event: Event, number = 1) {
  const present = asOf(event.tournament, event);
  const { forfeitAt, timeCapAt } = deadlinesOf(present, present.matches[number - 1]!);
  return [forfeitAt, timeCapAt].map((time) => time && time / MINUTE_MS);
}

describe('a series', () => {
  test('gives each game a grace period, and a team that walks away with the lead forfeits', () => {
    const event = endGame(series(), 25, 'A');
    expect(shown(event)).toEqual([35, null]);
    expect(expire(event.at(34), 'B').result('A', 'B')).toBeNull();
    expect(expire(event.at(35), 'B').result('A', 'B')).toMatchObject({ kind: 'forfeit', winner: 'B' });
    expect(only(event).readyBy).toBe(35 * MINUTE_MS);
  });

  test('gives a game that is dealt again both deadlines afresh', () => {
    expect(shown(endGame(series({ timeCapMinutes: 60 }), 50, null))).toEqual([60, 110]);
  });

  test('that an appeal reopens the next day is not capped on the spot', () => {
    const event = endGame(endGame(series({ timeCapMinutes: 60 }), 10, 'A'), 20, 'A').at(1000);
    const outcome = { kind: 'won', winner: 'B', margin: 0, rated: true } as const;
    event.run({
      type: 'record-game',
      gameId: only(event).games[0]!.id,
      outcome,
      at: event.now,
      onAppeal: true,
    });
    expect(shown(event)).toEqual([1010, 1060]);
  });

  test('counts a cap that is shorter than the grace period from its start', () => {
    const event = series({ timeCapMinutes: 5 });
    expect(shown(event)).toEqual([10, null]);
    expect(shown(begin(event.at(8)))).toEqual([null, 13]);
  });
});

describe('the cap passes between games', () => {
  const capped = (ready: string) => expire(endGame(series({ timeCapMinutes: 30 }), 25, 'A').at(30), ready);

  test('a leader who is there wins', () => {
    expect(capped('A').result('A', 'B')).toMatchObject({ kind: 'time-cap', winner: 'A' });
  });

  test('a leader who comes back within the grace period wins, and no more is played', () => {
    const event = capped('B');
    expect(shown(event)).toEqual([35, null]);
    expect(begin(event.at(33)).result('A', 'B')).toMatchObject({ kind: 'time-cap', winner: 'A' });
  });

  test('a leader who has gone forfeits', () => {
    expect(expire(capped('B').at(35), 'B').result('A', 'B')).toMatchObject({ kind: 'forfeit', winner: 'B' });
  });

  test('if both have gone, it waits for the organiser', () => {
    expect(awaitsOrganiser(expire(capped('').at(35), ''))).toBe(true);
  });

  test("the organiser can't call time for a leader who alone is missing", () => {
    const event = endGame(series(), 25, 'A');
    expect(event.refusal({ type: 'call-time', match: 1, ready: ['B'] })?.code).toBe('out-of-order');
  });
});

describe('lost time', () => {
  test('an outage moves both deadlines, once, and the old one is not enforced', () => {
    const event = series({ timeCapMinutes: 60 }).at(12);
    event.outages = [outage(8, 12)];
    expect(shown(event)).toEqual([14, 64]);
    expect(shown(expire(expire(event, 'A'), 'A'))).toEqual([14, 64]);
    expect(expire(event.at(14), 'A').result('A', 'B')?.winner).toBe('A');
  });

  test('a pause stops the cap, and an outage within it is not credited twice', () => {
    const event = begin(series({ timeCapMinutes: 60 })).at(20);
    const pause = (paused: boolean) =>
      event.run({ type: 'note-pause', gameId: gameOf(event), paused, at: event.now });
    expect(shown(pause(true))).toEqual([null, null]);
    event.at(90).outages = [outage(30, 40)];
    expect(shown(pause(false))).toEqual([null, 130]);
  });

  test.each([
    ['fell due while the server was off', outage(99, 101)],
    ['was waiting when the laptop slept for the night', outage(102, 800)],
  ])('a match that %s waits for a new time', (_, spell) => {
    const event = series().run({ type: 'move-match', match: 1, startsAt: 100 * MINUTE_MS });
    event.at(900).outages = [spell];
    expect(shown(event)).toEqual([null, null]);
    expect(awaitsOrganiser(expire(event, 'A'))).toBe(true);
    expect(shown(event.run({ type: 'move-round', stage: 1, round: 1, startsAt: 950 * MINUTE_MS }))).toEqual([
      null,
      null,
    ]);
    expect(shown(event.run({ type: 'move-match', match: 1, startsAt: 1000 * MINUTE_MS }))).toEqual([
      1010,
      null,
    ]);
  });

  test('a game that was dealt late gets its whole grace period', () => {
    const event = series()
      .at(10)
      .run({ type: 'expire', match: 1, ready: [], dealtAt: 7 * MINUTE_MS });
    expect(shown(event)).toEqual([17, null]);
  });

  test('a grace period that is brought in or shortened counts from then', () => {
    const event = series({ graceMinutes: null }).at(100);
    expect(shown(event.replan({ graceMinutes: 30 }))).toEqual([130, null]);
    expect(shown(event.at(120).replan({ graceMinutes: 5 }))).toEqual([125, null]);
    expect(shown(event.at(124).replan({ graceMinutes: 4 }))).toEqual([125, null]);
  });

  test('a team is not due at one table while it plays at another', () => {
    const event = new Event({ stages: [{ format: 'round-robin', legs: 2 }], graceMinutes: 10 }, 'AB')
      .start()
      .publishAll();
    expire(begin(event).at(10), '', 2);
    expect(shown(event, 2)).toEqual([null, null]);
    expect(shown(endGame(event, 40, 'A'), 2)).toEqual([50, null]);
  });
});
