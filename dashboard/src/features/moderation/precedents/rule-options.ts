import { CLUE_RULES } from '@tradecraft/contracts';
import { t } from '../../../i18n';

export const ruleOptions = () =>
  CLUE_RULES.map((value) => ({ value, label: t(`term.clueRule.${value}.title`) }));
