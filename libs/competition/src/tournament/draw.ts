import { formatOf } from '../formats';
import { roundTime } from '../schedule';
import type { EntrantId } from '../side';
import type { Ledger } from './ledger';
import { cancelGames } from './settle';
import { isTable, planOf, type Tournament } from './state';

export function plannedTime(tournament: Tournament, stage: number, round: number): number | null {
  const { schedule } = planOf(tournament, stage);
  return schedule ? roundTime(schedule, tournament.timeZone, round) : null;
}

export function drawStage(ledger: Ledger, stage: number, seeds: EntrantId[]): undefined {
  const { tournament } = ledger;
  for (const match of tournament.matches) if (match.stage >= stage) cancelGames(ledger, match, 'all');

  const plan = planOf(tournament, stage);
  const firstNumber = tournament.matches.filter((match) => match.stage < stage).length + 1;
  const { groups, fixtures } = formatOf(plan).draw(plan, seeds, firstNumber);
  const roundTimes = Array.from({ length: fixtures.at(-1)?.round ?? 0 }, (_, i) =>
    plannedTime(tournament, stage, i + 1),
  );
  ledger.add({ type: 'stage-drawn', stage, seeds, groups, roundTimes, fixtures });
}

/** A bracket keeps the matches that the new seeds don't touch. A table is drawn afresh. */
export function reseedStage(ledger: Ledger, stage: number, seeds: EntrantId[]): undefined {
  if (isTable(planOf(ledger.tournament, stage))) drawStage(ledger, stage, seeds);
  else ledger.add({ type: 'bracket-reseeded', stage, seeds });
}
