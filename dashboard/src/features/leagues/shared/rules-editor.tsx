import type { Mode, Ruleset, RulesetChanges } from '@tradecraft/contracts';
import { t } from '../../../i18n';
import { Grid, NumberField } from '../../../ui';
import { RuleSettings } from './rule-settings';

interface Figure {
  rule: keyof Ruleset;
  range: [min: number, max: number];
  /** What an empty field means, if it may be empty. */
  empty?: 'noClock' | 'noPause' | 'noAppeals';
}

const DAY_SECONDS = 86_400;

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
  const rules = { ...base, ...changes };
  const change = (more: RulesetChanges) => onChange({ ...changes, ...more });
  return (
    <>
      <RuleSettings mode={mode} rules={rules} onChange={change} disabled={false} />
      <Grid min="14rem">
        {FIGURES.map(({ rule, range: [min, max], ...figure }) => (
          <NumberField
            key={rule}
            {...{ min, max }}
            label={t(`leagues.rules.figure.${rule}.label`)}
            hint={t(`leagues.rules.figure.${rule}.hint`)}
            placeholder={'empty' in figure ? t(`leagues.rules.${figure.empty}`) : undefined}
            value={rules[rule]}
            onChange={(value) => change({ [rule]: value })}
            onClear={'empty' in figure ? () => change({ [rule]: null }) : undefined}
          />
        ))}
      </Grid>
    </>
  );
}
