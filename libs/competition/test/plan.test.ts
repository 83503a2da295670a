import {
  english,
  fixtureTitle,
  TEAM_FORMATS,
  message,
  TournamentPlan,
  type TournamentPlanInput,
} from '@tradecraft/contracts';
import { matchTitle, planProblem, simulateTournament, stageOf } from '../src';
import { Event } from './event';

test.each<[TournamentPlanInput['stages'], number, string]>([
  [[{ format: 'swiss', rounds: 6 }], 6, '6 teams can play at most 5 rounds'],
  [[{ format: 'round-robin', groups: 4 }], 7, '4 groups need at least 8 teams'],
  [[{ format: 'round-robin' }], 200, 'more than 5000 matches'],
  [[{ format: 'single-elimination', bestOf: 2 }], 8, 'best of 2 can be drawn'],
  [[{ format: 'single-elimination', thirdPlace: true }], 3, 'needs at least 4 teams'],
  [[{ format: 'double-elimination' }, { format: 'round-robin' }], 8, 'must be the last stage'],
  [[{ format: 'round-robin' }, { format: 'single-elimination' }], 8, 'how many teams go on'],
  [
    [{ format: 'round-robin', groups: 2, advance: 5 }, { format: 'single-elimination' }],
    9,
    "5 teams can't go on from a table of 4",
  ],
  [[{ format: 'round-robin', advance: 1 }, { format: 'single-elimination' }], 9, 'Stage 2'],
  [
    [{ format: 'round-robin', schedule: { firstRound: '2027-02-30T20:00', every: 1, unit: 'days' } }],
    4,
    'not a date',
  ],
])('an impossible format is refused with the reason: %j', (stages, teams, reason) => {
  expect(english.render(planProblem(TournamentPlan.parse({ stages }), teams)!)).toContain(reason);
});

test('a stage that has begun keeps its format, while a later one can change', () => {
  const groups = { format: 'round-robin', advance: 2 } as const;
  const event = new Event({ stages: [groups, { format: 'single-elimination' }] }, 'ABCD').start();
  const refusal = (...stages: TournamentPlanInput['stages']) =>
    event.refusal({ type: 'plan', plan: TournamentPlan.parse({ stages }), timeZone: 'UTC' })?.code;

  expect(refusal({ ...groups, legs: 2 }, { format: 'single-elimination' })).toBe('already-started');
  expect(refusal({ ...groups, advance: 4 }, { format: 'double-elimination' })).toBeUndefined();
});

test('only a tournament that has not started can be discarded, and then it never starts', () => {
  const planned = () => new Event({ stages: [{ format: 'round-robin' }] }, 'AB');
  expect(planned().start().refusal({ type: 'discard' })?.code).toBe('already-started');
  expect(() => planned().run({ type: 'discard' }).start()).toThrow('cancelled');
});

test('teams are seeded by rating, and those not checked in are left out', () => {
  const event = new Event({ stages: [{ format: 'round-robin' }], seeding: 'rating', checkIn: true }, 'ABCD');
  for (const team of 'ABC') event.run({ type: 'check-in', team, checkedIn: true });
  event.run({ type: 'start-stage', stage: 1, ratings: { A: 1400, C: 1600, D: 1900 } });
  expect(stageOf(event.tournament, 1).seeds).toEqual(['C', 'B', 'A']);
});

test.each(TEAM_FORMATS)(
  'a simulated %s repeats for its seed, and a bye is worth a win outside a round robin',
  (format) => {
    const run = (seed: number) => simulateTournament({ format, teams: 11, seed });
    const { rounds, standings } = run(1);

    expect(run(1)).toEqual({ rounds, standings });
    expect(run(2).rounds).not.toEqual(rounds);
    const scorers = rounds.flatMap(({ matches, byes }) => [
      ...matches.map(({ winner }) => winner),
      ...(format === 'round-robin' ? [] : byes),
    ]);
    expect(standings).toHaveLength(11);
    for (const { team, points } of standings)
      expect(points).toBe(scorers.filter((one) => one === team).length);
  },
);

test.each<TournamentPlanInput['stages'][number]>([
  { format: 'round-robin', groups: 2 },
  { format: 'round-robin' },
  { format: 'single-elimination', thirdPlace: true },
  { format: 'double-elimination' },
])('a title that was stored as English reads back as its message: %j', (stage) => {
  const { tournament } = new Event({ stages: [stage] }, 'ABCDEFGHI').start();
  const titles = tournament.matches.map((match) =>
    message('competition.title.fixture', { tournament: 'Cup: {2027}', match: matchTitle(tournament, match) }),
  );
  expect(titles.map(english.render).map(fixtureTitle)).toEqual(titles);
});

test('any other stored title stays as it is', () => {
  expect(english.render(fixtureTitle('Friday: the {big} one'))).toBe('Friday: the {big} one');
});
