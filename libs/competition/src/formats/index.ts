import type { Format } from '@tradecraft/contracts';
import { hasDraft, isDraft } from '../tournament/progress';
import { planOf, type Tournament } from '../tournament/state';
import { DOUBLE_ELIMINATION, SINGLE_ELIMINATION } from './elimination';
import type { DraftWarning, FormatRules, PairingField, PlanOf } from './format';
import { MIXER } from './mixer';
import { ROUND_ROBIN } from './round-robin';
import { SWISS } from './swiss';

const FORMAT_RULES: { [Name in Format]: FormatRules<PlanOf<Name>> } = {
  'round-robin': ROUND_ROBIN,
  swiss: SWISS,
  'single-elimination': SINGLE_ELIMINATION,
  'double-elimination': DOUBLE_ELIMINATION,
  mixer: MIXER,
};

export const formatOf = ({ format }: { format: Format }): FormatRules => FORMAT_RULES[format];

export const standingsOf = (tournament: Tournament, stage: number) => {
  const plan = planOf(tournament, stage);
  return formatOf(plan).rank(plan, tournament, stage);
};

/** The field for the next round of the current stage, if its format pairs each round. */
export function pairingField(tournament: Tournament): PairingField | undefined {
  const stage = tournament.stages.length;
  const plan = tournament.plan.stages[stage - 1];
  return plan && formatOf(plan).nextRound?.field(plan, tournament, stage);
}

export interface PairingJob {
  format: Format;
  field: PairingField;
}

/** This is the slow part, which a server runs off its event loop. */
export const pairField = (job: PairingJob) => formatOf(job).nextRound?.pair(job.field) ?? [];

export function draftWarnings(tournament: Tournament): DraftWarning[] {
  const field = hasDraft(tournament) && pairingField(tournament);
  if (!field) return [];
  const draft = tournament.matches.filter((match) => isDraft(tournament, match));
  return formatOf(planOf(tournament, tournament.stages.length)).nextRound?.warnings(field, draft) ?? [];
}
