import { DAY_MS, MINUTE_MS, type TournamentPlanInput } from '@tradecraft/contracts';
import {
  asOf,
  automaticAt,
  automaticStep,
  closesOn,
  deadlinesOf,
  matchOf,
  needsOrganiser,
  nextReminder,
  plannedTime,
  type TournamentCommand,
  windowOf,
} from '../src';
import { Event } from './event';

const MONDAY = Date.parse('2027-01-04T09:00+01:00');
const day = (days: number) => MONDAY + days * DAY_MS;
const weekly = (firstRound = '2027-01-04T09:00') =>
  ({ firstRound, every: 1, unit: 'weeks', windowMinutes: 7 * 1440 }) as const;

/** Its first round has just opened, and match 1 is the one to arrange. */
class Week extends Event {
  readonly home: string;
  readonly away: string;

  constructor(plan: Partial<TournamentPlanInput> = {}, teams = 'ABCD') {
    super({ stages: [{ format: 'round-robin', schedule: weekly() }], graceMinutes: 15, ...plan }, teams);
    this.on(0).start().publish();
    [this.home, this.away] = [this.first.home!, this.first.away!];
  }

  get first() {
    return matchOf(asOf(this.tournament, this), 1);
  }

  get closesAt() {
    return closesOn(this.tournament, this.first);
  }

  on(days: number): this {
    this.now = day(days);
    return this;
  }

  offering(by: string, ...days: number[]): TournamentCommand {
    return { type: 'offer-times', match: 1, by, slots: days.map(day) };
  }

  offer(by: string, ...days: number[]): this {
    return this.run(this.offering(by, ...days));
  }

  answer(by: string, days: number, accept: boolean): this {
    return this.run({ type: 'answer-proposal', match: 1, by, startsAt: day(days), accept });
  }

  /** Who forfeits when the window closes. */
  close() {
    this.now = this.closesAt!;
    const { award } = this.run({ type: 'expire', match: 1, ready: [] }).first;
    if (award?.kind !== 'forfeit') return needsOrganiser(this.tournament, this.first) ? 'organiser' : 'open';
    return award.absent.map((side) => (side === this.home ? 'home' : 'away')).join(' and ');
  }
}

describe('when a window closes with no time agreed', () => {
  test.each<[string, (week: Week) => Week, string]>([
    ['both were silent', (week) => week, 'home and away'],
    ['an offer stood for a day', (week) => week.on(5).offer(week.home, 6), 'away'],
    ['an offer came too late', (week) => week.on(6.1).offer(week.home, 6.9), 'home and away'],
    ['an offer ran out within hours', (week) => week.offer(week.home, 0.2, 0.9), 'home and away'],
    [
      'an offer was taken back early',
      (week) => week.offer(week.home, 3).on(0.5).answer(week.home, 3, false),
      'home and away',
    ],
    [
      'an offer was changed, and stood a day in all',
      (week) => week.on(5.5).offer(week.home, 6.9).on(6.2).offer(week.home, 6.8),
      'away',
    ],
    [
      'an offer was turned down at once',
      (week) => week.offer(week.home, 3).answer(week.away, 3, false),
      'away',
    ],
    ['a quick counter was ignored', (week) => week.offer(week.home, 3).on(0.1).offer(week.away, 0.5), 'home'],
    [
      'an offer stood, and was countered',
      (week) => week.offer(week.home, 6.9).on(6.8).offer(week.away, 6.95),
      'organiser',
    ],
    [
      'an offer was declined with other times',
      (week) => week.offer(week.home, 6.9).on(6.8).answer(week.away, 6.9, false).offer(week.away, 6.95),
      'organiser',
    ],
  ])('and %s', (_, story, loser) => {
    expect(story(new Week()).close()).toBe(loser);
  });

  test('a quarter of a short window is long enough', () => {
    const week = new Week({
      stages: [{ format: 'round-robin', schedule: { ...weekly(), windowMinutes: 1440 } }],
    });
    expect(week.on(0.7).offer(week.away, 0.96).close()).toBe('home');
  });

  test('a match in play is finished, and its next game has a grace period', () => {
    const week = new Week({ stages: [{ format: 'round-robin', bestOf: 3, schedule: weekly() }] });
    week.on(6.99).run({ type: 'note-start', gameId: week.first.games[0]!.id });
    expect(week.on(7.01).run({ type: 'expire', match: 1, ready: [] }).first.award).toBeNull();
    week.win(week.first, week.home);
    expect(deadlinesOf(week.tournament, week.first).forfeitAt).toBe(week.now + 15 * MINUTE_MS);
  });

  test('the organiser can extend it, or undo the forfeit and leave the teams half a window', () => {
    const week = new Week().run({ type: 'extend-window', matches: [1], closesAt: day(9) });
    expect([week.closesAt, week.close()]).toEqual([day(9), 'home and away']);
    week.on(10).run({ type: 'set-result', match: 1, ruling: { kind: 'reopen' }, note: 'why' });
    expect([week.closesAt, week.first.award]).toEqual([day(13.5), null]);
  });
});

describe('arranging', () => {
  test('nobody is due until a time is agreed, and changing it takes both', () => {
    const week = new Week();
    const forfeitAt = () => deadlinesOf(week.tournament, week.first).forfeitAt;
    expect(forfeitAt()).toBeNull();
    week.offer(week.home, 2, 3).answer(week.away, 3, true).offer(week.away, 5);
    expect([forfeitAt(), week.closesAt]).toEqual([day(3) + 15 * MINUTE_MS, null]);
    expect(
      week.refusal({ type: 'answer-proposal', match: 1, by: week.away, startsAt: day(5), accept: true }),
    ).toBeDefined();
    week.answer(week.home, 5, true);
    expect(forfeitAt()).toBe(day(5) + 15 * MINUTE_MS);
  });

  test('a time outside the window or in the past is refused, with the reason', () => {
    const week = new Week().on(2);
    expect(week.refusal(week.offering(week.home, 3, 1))?.code).toBe('time-in-past');
    expect(week.refusal(week.offering(week.home, 3, 8))).toEqual({
      code: 'outside-window',
      detail: expect.stringMatching(/2027-01-12 09:00 is outside .* 2027-01-04 09:00 to 2027-01-11 09:00/),
    });
  });

  test('both teams are reminded once, while an offer can still count', () => {
    const week = new Week();
    expect(nextReminder(week.tournament)).toBe(day(5));
    week.on(5).run({ type: 'remind' }).run({ type: 'remind' });
    expect(week.log.filter((event) => event.type === 'teams-reminded' && event.match === 1)).toHaveLength(1);
    expect(nextReminder(week.tournament)).toBeNull();
  });
});

describe('an outage', () => {
  test('lengthens the window, and an offer does not stand during it', () => {
    const week = new Week().on(6.5);
    week.offer(week.home, 7).outages.push({ began: day(6.6), ended: day(8.6) });
    expect([week.on(8.6).closesAt, week.close()]).toEqual([day(9), 'home and away']);
  });

  test('that takes an agreed time leaves the teams to find another, and forfeits neither', () => {
    const week = new Week();
    week
      .offer(week.home, 6.5)
      .answer(week.away, 6.5, true)
      .outages.push({ began: day(6), ended: day(7) });
    expect([week.on(7).closesAt, needsOrganiser(week.tournament, week.first)]).toEqual([day(10.5), false]);
    expect(week.close()).toBe('organiser');
  });

  test('over the opening of a round takes nothing from its window', () => {
    const week = new Week().playOpenGames();
    week.outages.push({ began: day(6.5), ended: day(8) });
    week.on(8).publish();
    expect(closesOn(week.tournament, matchOf(week.tournament, 3))).toBe(day(15));
  });
});

describe('a schedule with windows', () => {
  const season = (playOffs: string): Partial<TournamentPlanInput> => ({
    stages: [
      { format: 'round-robin', advance: 2, schedule: weekly() },
      { format: 'single-elimination', schedule: weekly(playOffs) },
    ],
  });

  test('keeps its hour when the clocks change', () => {
    const week = new Week({ stages: [{ format: 'round-robin', schedule: weekly('2027-03-21T23:55') }] });
    expect(windowOf(week.tournament, week.first)).toEqual({
      opensAt: Date.parse('2027-03-21T22:55Z'),
      closesAt: Date.parse('2027-03-28T21:55Z'),
    });
  });

  test('is refused if a round would open before the results that it needs', () => {
    expect(() => new Week(season('2027-01-24T09:00'))).toThrow(/would start before/);
    const stages = [
      { format: 'swiss', rounds: 2, schedule: { ...weekly(), windowMinutes: 20_000 } },
    ] as const;
    expect(() => new Week({ stages: [...stages] })).toThrow(/can’t be longer than the time between rounds/);
  });

  test('moves all that follows a break or a postponement, in later stages too', () => {
    const week = new Week(season('2027-01-25T09:00'));
    const times = () => [
      ...week.tournament.stages[0]!.rounds.map(({ startsAt }) => startsAt),
      plannedTime(week.tournament, 2, 1),
    ];
    week.replan({ breaks: [{ from: '2027-01-18T00:00', until: '2027-01-25T00:00' }] });
    expect(times()).toEqual([0, 7, 21, 28].map(day));
    week.run({ type: 'move-round', stage: 1, round: 2, startsAt: day(9) });
    expect(times()).toEqual([0, 9, 23, 30].map(day));
    week.replan({ breaks: [] });
    expect(times()).toEqual([0, 7, 14, 21].map(day));
  });
});

test('autoPublish waits for a dispute that could change the pairings, and for no other', () => {
  const appealed = (stage: TournamentPlanInput['stages'][number]) => {
    const week = new Week({ autoPublish: true, stages: [{ ...stage, schedule: weekly() }] }).playOpenGames();
    return week.run({ type: 'note-appeal', gameId: week.first.games[0]!.id, open: true });
  };
  expect(automaticAt(appealed({ format: 'round-robin' }).tournament)).toBe(day(7));
  expect(automaticAt(appealed({ format: 'single-elimination' }).tournament)).toBeNull();

  const swiss = appealed({ format: 'swiss', rounds: 2 }).on(8);
  expect(automaticStep(swiss.tournament)).toMatchObject({ step: 'pair-round', disputed: [1] });
  expect(swiss.try({ ...swiss.pairing(2), auto: true } as TournamentCommand)).toEqual({ events: [] });
  swiss.run({ type: 'note-appeal', gameId: swiss.first.games[0]!.id, open: false });
  expect(automaticAt(swiss.tournament)).toBe(day(7));
});
