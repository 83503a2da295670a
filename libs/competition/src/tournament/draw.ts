import { formatOf } from '../formats';
import type { EntrantId } from '../side';
import type { Ledger } from './ledger';
import { hasDraft } from './progress';
import { timeToDraw } from './round-times';
import { cancelGames } from './settle';
import { isTable, planOf } from './state';

/** A draft was paired from facts that have just changed. */
export function discardDraft(ledger: Ledger): undefined {
  if (hasDraft(ledger.tournament)) ledger.add({ type: 'draft-discarded' });
}

export function drawStage(ledger: Ledger, stage: number, seeds: EntrantId[]): undefined {
  const { tournament } = ledger;
  for (const match of tournament.matches) if (match.stage >= stage) cancelGames(ledger, match, 'all');

  const plan = planOf(tournament, stage);
  const firstNumber = tournament.matches.filter((match) => match.stage < stage).length + 1;
  const { groups, fixtures } = formatOf(plan).draw(plan, seeds, firstNumber);
  const roundTimes = Array.from({ length: fixtures.at(-1)?.round ?? 0 }, (_, i) =>
    timeToDraw(tournament, stage, i + 1),
  );
  const groupsApart = tournament.stages[stage - 1]?.groupsApart === false ? undefined : true;
  ledger.add({ type: 'stage-drawn', stage, seeds, groups, roundTimes, fixtures, groupsApart });
}

/** A bracket keeps the matches that the new seeds don't touch. A table is drawn afresh. */
export function reseedStage(ledger: Ledger, stage: number, seeds: EntrantId[]): undefined {
  if (isTable(planOf(ledger.tournament, stage))) drawStage(ledger, stage, seeds);
  else ledger.add({ type: 'bracket-reseeded', stage, seeds });
}
