import { GAME_REFUSALS } from '@tradecraft/contracts';
import type { Refusal as RulesRefusal } from '@tradecraft/rules';
import { Refusal } from '../platform/refusal';

export function refusedByRules({ code, detail }: RulesRefusal): Refusal {
  const [status, usualDetail] = GAME_REFUSALS[code];
  return new Refusal(status, code, detail ?? usualDetail);
}
