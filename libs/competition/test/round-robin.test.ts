import { TournamentPlan } from '@tradecraft/contracts';
import fc from 'fast-check';
import { evolve, isSide, plays, ratedGames, resultOf, stageOf } from '../src';
import { roundRobin } from '../src/pairing/round-robin';
import { alphabet, Event, teamsNamed } from './event';

test('every two teams meet once a leg, nobody twice a round, and starts are balanced', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 26 }), fc.constantFrom(1 as const, 2 as const), (count, legs) => {
      const rounds = roundRobin(teamsNamed(count), legs);
      for (const round of rounds) {
        expect(
          round
            .flatMap(({ home, away }) => [home, away])
            .filter(isSide)
            .sort(),
        ).toEqual(teamsNamed(count).sort());
      }
      const matches = rounds.flat().filter(({ away }) => isSide(away));
      const keys = matches.map(({ home, away }) => (legs === 1 ? [home, away].sort() : [home, away]).join());
      expect(new Set(keys).size).toBe((legs * count * (count - 1)) / 2);
      expect(keys).toHaveLength(new Set(keys).size);
      for (const team of teamsNamed(count)) {
        const starts = matches.filter(({ home }) => home === team).length;
        expect(Math.abs(2 * starts - legs * (count - 1))).toBeLessThanOrEqual(legs % 2);
      }
    }),
    { seed: 2, numRuns: 60 },
  );
});

test('seeds are dealt into groups back and forth', () => {
  const event = new Event({ stages: [{ format: 'round-robin', groups: 3 }] }, 'ABCDEFGH').start();
  expect(stageOf(event.tournament, 1).groups.map((teams) => teams.join(''))).toEqual(['AFG', 'BEH', 'CD']);
});

describe('a week off', () => {
  const stages = [{ format: 'round-robin' as const }];
  const leadersPoints = (event: Event) => event.table()[0]!.points;

  test('scores nothing, unless the plan says so', () => {
    const event = new Event({ stages }, 'ABCDE').start().publish();
    expect(leadersPoints(event.replan({ stages }))).toBe(0);
    expect(leadersPoints(event.replan({ stages: [{ format: 'round-robin', scoring: { bye: 1 } }] }))).toBe(1);
  });

  test('stays a win in a stored plan that names no points for it, through any change', () => {
    const event = new Event({ stages }, 'ABCDE').start().publish();
    event.tournament = evolve(event.tournament, {
      type: 'tournament-planned',
      plan: TournamentPlan.parse({ stages }),
      timeZone: 'UTC',
    });
    expect(leadersPoints(event.replan({ graceMinutes: 5 }))).toBe(1);
  });
});

describe('a team leaves a round robin of 12', () => {
  function leavingAfter(rounds: number) {
    const event = new Event({ stages: [{ format: 'round-robin' }] }, 'ABCDEFGHIJKL').start();
    for (let round = 0; round < rounds; round++) event.publish().playOpenGames(alphabet);
    return event.run({ type: 'withdraw', team: 'A' }).playStage(alphabet);
  }

  test('after 3 of 11 matches: it is out of the table, and its games stay on record', () => {
    const event = leavingAfter(3);
    expect(event.order()).toBe('B C D E F G H I J K L');
    expect(event.table().map(({ played }) => played)).toEqual(Array(11).fill(10));
    expect(ratedGames([event.tournament]).filter(({ winner }) => winner.team === 'A')).toHaveLength(3);
  });

  test('after 6: the rest are forfeits', () => {
    const event = leavingAfter(6);
    const own = event.tournament.matches.filter((match) => plays(match, 'A'));
    expect(own.map((match) => resultOf(event.tournament, match)?.kind)).toEqual([
      ...Array(6).fill('played'),
      ...Array(5).fill('forfeit'),
    ]);
    expect(event.table().find(({ entrant }) => entrant === 'A')).toMatchObject({ points: 6, forfeits: 5 });
  });
});

describe('groups into play-offs', () => {
  const season = (teams: string | string[], groups: number, seed?: number) =>
    new Event(
      { stages: [{ format: 'round-robin', groups, advance: 2 }, { format: 'single-elimination' }] },
      teams,
      seed,
    ).start();

  test('never open with two teams of one group', () => {
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 9 }), fc.nat(), (groups, seed) => {
        const event = season(teamsNamed(groups * 3), groups, seed)
          .playStage()
          .start();
        const groupOf = (team: string | null) =>
          stageOf(event.tournament, 1).groups.findIndex((teams) => teams.includes(team!));
        const opening = event.realMatches(2).filter(({ round }) => round === 1);
        expect(opening.length).toBeGreaterThan(0);
        for (const { home, away } of opening) expect(groupOf(home)).not.toBe(groupOf(away));
      }),
      { seed: 3, numRuns: 40 },
    );
  });

  test('wait for the last result', () => {
    const event = season('ABCDEF', 2).publishAll();
    expect(event.refusal({ type: 'start-stage', stage: 2, ratings: {} })).toEqual({
      code: 'results-missing',
      detail: '6 matches have no result yet.',
    });
  });

  test('give the place of a team that left to the next in its group', () => {
    const event = season('ABCDEF', 2).playStage(alphabet).run({ type: 'withdraw', team: 'A' }).start();
    expect([...stageOf(event.tournament, 2).seeds].sort()).toEqual(['B', 'C', 'D', 'E']);
  });

  test('follow a corrected group match, and ask first once they have been played', () => {
    const event = season('ABCDEF', 2).playStage(alphabet).start().publish();
    expect(event.pairs(1)).toEqual(['AC', 'BD']);
    event.run(event.flip('D', 'E'));
    expect(event.pairs(1)).toEqual(['AC', 'BE']);

    event.beat('B', 'E');
    expect(event.refusal(event.flip('D', 'E'))?.code).toBe('choice-needed');
    expect(event.run(event.flip('D', 'E', 'replay')).pairs(1)).toEqual(['AC', 'BD']);
  });
});
