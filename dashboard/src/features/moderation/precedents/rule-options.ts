import { CLUE_RULE_TEXTS, CLUE_RULES } from '@tradecraft/contracts';

export const RULE_OPTIONS = CLUE_RULES.map((value) => ({ value, label: CLUE_RULE_TEXTS[value].title }));
