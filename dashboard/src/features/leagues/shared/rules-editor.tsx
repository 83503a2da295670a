import {
  changeRules,
  DAY_SECONDS,
  HOUR_SECONDS,
  isCorrespondence,
  LEAGUE_RULES,
  LONGEST_CLOCK_SECONDS,
  type Mode,
  type Ruleset,
  type RulesetChanges,
} from '@tradecraft/contracts';
import { t } from '../../../i18n';
import { Grid, NumberField } from '../../../ui';
import { RuleSettings } from './rule-settings';

interface Figure {
  rule: keyof Ruleset;
  range: [min: number, max: number];
  /** What an empty field means, if it may be empty. */
  empty?: 'noClock' | 'noPause' | 'noAppeals';
}

const FIGURES = [
  { rule: 'failedChallenges', range: [0, 20] },
  { rule: 'caseSeconds', range: [1, DAY_SECONDS] },
  { rule: 'guessDelaySeconds', range: [0, 30] },
  { rule: 'coverSeconds', range: [1, DAY_SECONDS], empty: 'noClock' },
  { rule: 'absenceSeconds', range: [1, DAY_SECONDS], empty: 'noPause' },
  { rule: 'timeoutsToAbandon', range: [1, 20] },
  { rule: 'appealHours', range: [1, 720], empty: 'noAppeals' },
  { rule: 'spectatorDelaySeconds', range: [0, 3600] },
] as const satisfies Figure[];

interface RulesEditorProps {
  mode: Mode;
  base: Ruleset;
  changes: RulesetChanges;
  onChange: (changes: RulesetChanges) => void;
}

export function RulesEditor({ mode, base, changes, onChange }: RulesEditorProps) {
  const rules = changeRules(base, changes);
  const isSlow = isCorrespondence(rules);
  const change = (more: RulesetChanges) => onChange({ ...changes, ...more });

  function field({ rule, range: [min, max], ...figure }: (typeof FIGURES)[number]) {
    if (isSlow && rule === 'absenceSeconds') return null;
    const value = rules[rule];
    const inHours = isSlow && (rule === 'caseSeconds' || rule === 'coverSeconds');
    const unit = inHours ? HOUR_SECONDS : 1;
    const limits = inHours ? { min: 0.01, max: LONGEST_CLOCK_SECONDS / unit, step: 'any' } : { min, max };
    return (
      <NumberField
        key={rule}
        {...limits}
        label={t(`leagues.rules.figure.${rule}.label`)}
        hint={inHours ? t(`correspondence.inHours.${rule}`) : t(`leagues.rules.figure.${rule}.hint`)}
        placeholder={'empty' in figure ? t(`leagues.rules.${figure.empty}`) : undefined}
        value={value && value / unit}
        onChange={(typed) => change({ [rule]: inHours ? Math.round(typed * unit) : typed })}
        onClear={'empty' in figure ? () => change({ [rule]: null }) : undefined}
      />
    );
  }

  return (
    <>
      <RuleSettings
        mode={mode}
        rules={rules}
        live={isCorrespondence(base) ? LEAGUE_RULES : base}
        onChange={change}
        disabled={false}
      />
      <Grid min="14rem">{FIGURES.map(field)}</Grid>
    </>
  );
}
