import {
  type Allowance,
  ALLOWANCES,
  CASUAL_RULES,
  type Mode,
  MODE_INFO,
  type Ruleset,
  type RulesetChanges,
} from '@tradecraft/contracts';
import { t } from '../../../i18n';
import { Grid, Segmented, Switch } from '../../../ui';
import { ClockSettings } from './clock-settings';
import styles from './rule-settings.module.css';

type Choice = keyof typeof CHOICES;
type Option = { [Rule in Choice]: `${Rule}.${Ruleset[Rule]}` }[Choice];

const CHOICES = {
  referee: ['off', 'advise', 'strict'],
  penalty: ['cover', 'end-turn', 'warning'],
} as const;

interface RuleSettingsProps {
  mode: Mode;
  rules: Ruleset;
  /** Whose deadlines come back when correspondence is left. */
  live?: Ruleset;
  onChange: (changes: RulesetChanges) => void;
  disabled: boolean;
}

export function RuleSettings({ mode, rules, live = CASUAL_RULES, onChange, disabled }: RuleSettingsProps) {
  function choice(rule: Choice, label: string) {
    const textOf = (value: Ruleset[Choice], part: 'label' | 'hint') =>
      t(`leagues.rules.option.${rule}.${value}.${part}` as `leagues.rules.option.${Option}.${typeof part}`);
    const options = CHOICES[rule].map((value) => ({ value, label: textOf(value, 'label') }));
    return (
      <Segmented
        label={label}
        hint={textOf(rules[rule], 'hint')}
        options={options}
        value={rules[rule]}
        onChange={(value) => onChange({ [rule]: value })}
        disabled={disabled}
      />
    );
  }

  const allow = (allowance: Allowance, on: boolean) =>
    onChange({ allow: ALLOWANCES.filter((each) => (each === allowance ? on : rules.allow.includes(each))) });

  return (
    <Grid min="16rem" gap={5}>
      <ClockSettings {...{ rules, live, onChange, disabled }} />
      {choice('referee', t('leagues.rules.referee'))}
      {MODE_INFO[mode].competitive && choice('penalty', t('leagues.rules.penaltyForInvalidClue'))}
      {mode === 'duet' && (
        <Segmented
          label={t('leagues.rules.turns')}
          hint={t('leagues.rules.turnsHint')}
          options={['9', '10', '11'].map((value) => ({ value, label: value }))}
          value={String(rules.duetTurns)}
          onChange={(value) => onChange({ duetTurns: Number(value) })}
          disabled={disabled}
        />
      )}
      <details className={styles.more}>
        <summary>{t('leagues.rules.allowMore', { count: rules.allow.length })}</summary>
        {ALLOWANCES.map((allowance) => (
          <Switch
            key={allowance}
            label={t(`leagues.rules.allowance.${allowance}.label`)}
            hint={t(`leagues.rules.allowance.${allowance}.example`)}
            checked={rules.allow.includes(allowance)}
            onChange={(on) => allow(allowance, on)}
            disabled={disabled}
          />
        ))}
      </details>
    </Grid>
  );
}
