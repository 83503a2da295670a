import { TEAM_FORMATS, TournamentPlan, type TournamentPlanInput } from '@tradecraft/contracts';
import { evolve, matchesOf, plannedTime, roundChanges, scheduledTime, stageOf } from '../src';
import { formatOf } from '../src/formats';
import { Event, teamsNamed } from './event';

type Stage = TournamentPlanInput['stages'][number];
const weekly = (day: string) => ({ firstRound: `2027-${day}T19:00`, every: 1, unit: 'weeks' }) as const;
const league = (day: string): Stage[] => [{ format: 'round-robin', schedule: weekly(day) }];
const on = (day: string) => Date.parse(`2027-${day}T19:00+01:00`);
const dayOf = (time: number | null) => new Date(time!).toISOString().slice(5, 10);
const days = ({ tournament }: Event) => stageOf(tournament, 1).rounds.map(({ startsAt }) => dayOf(startsAt));
const matchDays = ({ tournament }: Event, round: number) =>
  matchesOf(tournament, 1, round).map((match) => dayOf(scheduledTime(tournament, match)));

describe('a season is postponed', () => {
  const season = () => new Event({ stages: league('01-04') }, 'ABCDEF').start().publish();

  test('published rounds move too, and one that was set by hand stays', () => {
    const event = season().run({ type: 'move-round', stage: 1, round: 3, startsAt: on('01-20') });
    const before = event.tournament;
    expect(days(event.replan({ stages: league('01-05') }))).toEqual([
      '01-05',
      '01-12',
      '01-20',
      '01-26',
      '02-02',
    ]);
    const changes = roundChanges(before, { ...before, plan: event.tournament.plan }, 0);
    expect(changes.map(({ kept }) => kept ?? 'moves')).toEqual([
      'moves',
      'moves',
      'set-by-hand',
      'moves',
      'moves',
    ]);
  });

  test('a match that has begun, or has its own time, stays', () => {
    const event = season().run({ type: 'move-match', match: 2, startsAt: on('01-06') });
    event.win(event.tournament.matches[0]!, event.tournament.matches[0]!.home!);
    expect(matchDays(event.replan({ stages: league('01-11') }), 1)).toEqual(['01-04', '01-06', '01-11']);
  });

  test('a round that has been played stays, and moving it by hand is refused', () => {
    const event = season()
      .playOpenGames()
      .replan({ stages: league('01-11') });
    expect(days(event).slice(0, 2)).toEqual(['01-04', '01-18']);
    expect(event.refusal({ type: 'move-round', stage: 1, round: 1, startsAt: on('03-01') })?.code).toBe(
      'match-under-way',
    );
  });

  test('a published round is not moved into the past, nor left without its time', () => {
    const event = season();
    event.now = on('01-03');
    expect(event.refusal(event.planning({ stages: league('01-02') }))?.code).toBe('time-in-past');
    expect(days(event.replan({ stages: [{ format: 'round-robin' }] }))[0]).toBe('01-04');
  });

  test('a stored move that names no cause was by hand', () => {
    const event = season();
    event.tournament = evolve(event.tournament, {
      type: 'round-moved',
      stage: 1,
      round: 1,
      startsAt: on('01-07'),
    });
    expect(days(event.replan({ stages: league('01-05') }))[0]).toBe('01-07');
  });

  test("a Swiss keeps its draft, and a draft's own time outlasts pairing again", () => {
    const swiss = (day: string): Stage[] => [{ format: 'swiss', rounds: 2, schedule: weekly(day) }];
    const event = new Event({ stages: swiss('01-04') }, 'ABCD').start();
    expect(days(event.run(event.pairing(1)).replan({ stages: swiss('01-05') }))).toEqual(['01-05']);
    event.run({ type: 'move-round', stage: 1, round: 1, startsAt: on('01-07') });
    expect(days(event.run({ type: 'withdraw', team: 'A' }).run(event.pairing(1)))).toEqual(['01-07']);
  });
});

describe('play-offs', () => {
  const stages = (groups: string, playOffs: string): Stage[] => [
    { format: 'round-robin', advance: 2, schedule: weekly(groups) },
    { format: 'single-elimination', schedule: weekly(playOffs) },
  ];

  test('come after the last round of the groups', () => {
    const event = new Event({ stages: stages('03-01', '03-16') }, 'ABCD').start();
    expect(event.refusal(event.planning({ stages: stages('03-08', '03-16') }))).toEqual({
      code: 'impossible-format',
      detail: expect.stringMatching(/“Play-offs” would start before .* 2027-03-22 19:00/),
    });
    expect(dayOf(plannedTime(event.replan({ stages: stages('03-08', '03-23') }).tournament, 2, 1))).toBe(
      '03-23',
    );
  });

  test('are checked again at the start, when the teams are known', () => {
    const event = new Event({ stages: stages('03-01', '03-16') }, 'ABCDEF');
    expect(event.refusal({ type: 'start-stage', stage: 1, ratings: {} })?.code).toBe('impossible-format');
  });
});

test.each(TEAM_FORMATS.filter((format) => format !== 'swiss'))(
  'a %s knows its rounds before it is drawn',
  (format) => {
    const [plan] = TournamentPlan.parse({ stages: [{ format }] }).stages;
    for (let teams = 2; teams < 20; teams++) {
      const { fixtures } = formatOf(plan!).draw(plan!, teamsNamed(teams), 1);
      expect(formatOf(plan!).rounds(plan!, teams)).toBe(fixtures.at(-1)?.round);
    }
  },
);
