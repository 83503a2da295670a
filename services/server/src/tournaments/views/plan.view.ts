import { roundChanges, roundName, type Tournament } from '@tradecraft/competition';
import type { PlanPreview } from '@tradecraft/contracts';
import { render } from '../../platform/i18n';

export const planPreview = (before: Tournament, after: Tournament): PlanPreview => ({
  // The rounds are judged as they stand, under the plan that the change would store.
  rounds: roundChanges(before, { ...before, plan: after.plan, timeZone: after.timeZone }, Date.now()).map(
    ({ planned, ...change }) => ({
      ...change,
      name: render(roundName(before, change.stage, change.round)),
      after: change.kept ? change.before : planned,
    }),
  ),
});
