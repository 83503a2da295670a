import type { StagePlan } from '@tradecraft/contracts';
import { doubleElimination, singleElimination } from '../pairing/bracket';
import { roundRobin } from '../pairing/round-robin';
import { snakeGroups } from '../pairing/seeding';
import { roundTime } from '../schedule';
import type { TeamId } from '../seat';
import type { Ledger } from './ledger';
import { cancelGames } from './settle';
import { type Fixture, isTable, planOf, type Tournament } from './state';

function fixturesOf(plan: StagePlan, groups: TeamId[][], firstNumber: number): Fixture[] {
  if (plan.format === 'swiss') return [];
  if (plan.format === 'round-robin') {
    return groups
      .flatMap((teams, group) =>
        roundRobin(teams, plan.legs).flatMap((pairings, round) =>
          pairings.map((pairing) => ({ ...pairing, round: round + 1, group: group + 1 })),
        ),
      )
      .sort((a, b) => a.round - b.round);
  }
  const teams = groups.flat().length;
  const bracket =
    plan.format === 'single-elimination'
      ? singleElimination(teams, plan.thirdPlace, firstNumber)
      : doubleElimination(teams, plan.replayFinal, firstNumber);
  return bracket.map(({ number, round, ...slot }) => ({ round, group: 1, home: null, away: null, slot }));
}

export function plannedTime(tournament: Tournament, stage: number, round: number): number | null {
  const { schedule } = planOf(tournament, stage);
  return schedule ? roundTime(schedule, tournament.timeZone, round) : null;
}

export function drawStage(ledger: Ledger, stage: number, seeds: TeamId[]): undefined {
  const { tournament } = ledger;
  for (const match of tournament.matches) if (match.stage >= stage) cancelGames(ledger, match, 'all');

  const plan = planOf(tournament, stage);
  const groups = plan.format === 'round-robin' ? snakeGroups(seeds, plan.groups) : [seeds];
  const fixtures = fixturesOf(
    plan,
    groups,
    tournament.matches.filter((match) => match.stage < stage).length + 1,
  );
  const roundTimes = Array.from({ length: fixtures.at(-1)?.round ?? 0 }, (_, i) =>
    plannedTime(tournament, stage, i + 1),
  );
  ledger.add({ type: 'stage-drawn', stage, seeds, groups, roundTimes, fixtures });
}

/** A bracket keeps the matches that the new seeds don't touch. A table is drawn afresh. */
export function reseedStage(ledger: Ledger, stage: number, seeds: TeamId[]): undefined {
  if (isTable(planOf(ledger.tournament, stage))) drawStage(ledger, stage, seeds);
  else ledger.add({ type: 'bracket-reseeded', stage, seeds });
}
