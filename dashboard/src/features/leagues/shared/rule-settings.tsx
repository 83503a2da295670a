import {
  type Allowance,
  ALLOWANCES,
  type Mode,
  MODE_INFO,
  type Ruleset,
  type RulesetChanges,
} from '@tradecraft/contracts';
import { t } from '../../../i18n';
import { formatDuration, Grid, Segmented, Select, Stack, Switch } from '../../../ui';
import styles from './rule-settings.module.css';

type Choice = keyof typeof CHOICES;
type Option = { [Rule in Choice]: `${Rule}.${Ruleset[Rule]}` }[Choice];
type Duration = 'firstClueSeconds' | 'clueSeconds' | 'guessSeconds' | 'hourglassSeconds';

const CHOICES = {
  clock: ['off', 'hourglass', 'fixed'],
  referee: ['off', 'advise', 'strict'],
  penalty: ['cover', 'end-turn', 'warning'],
} as const;

const DURATIONS: Record<Ruleset['clock'], Duration[]> = {
  off: [],
  hourglass: ['hourglassSeconds'],
  fixed: ['firstClueSeconds', 'clueSeconds', 'guessSeconds'],
};
const USUAL_SECONDS = [30, 45, 60, 90, 120, 180, 300];

interface RuleSettingsProps {
  mode: Mode;
  rules: Ruleset;
  onChange: (changes: RulesetChanges) => void;
  disabled: boolean;
}

export function RuleSettings({ mode, rules, onChange, disabled }: RuleSettingsProps) {
  function choice(rule: Choice, label: string) {
    const textOf = (value: Ruleset[Choice], part: 'label' | 'hint') =>
      t(`leagues.rules.option.${`${rule}.${value}` as Option}.${part}`);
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

  function duration(rule: Duration) {
    const seconds = [...new Set([...USUAL_SECONDS, rules[rule]])].sort((one, other) => one - other);
    const options = seconds.map((value) => ({ value: String(value), label: formatDuration(value * 1000) }));
    return (
      <Select
        key={rule}
        label={t(`leagues.rules.duration.${rule}`)}
        options={options}
        value={String(rules[rule])}
        onChange={(value) => onChange({ [rule]: Number(value) })}
        disabled={disabled}
      />
    );
  }

  const allow = (allowance: Allowance, on: boolean) =>
    onChange({ allow: ALLOWANCES.filter((each) => (each === allowance ? on : rules.allow.includes(each))) });

  return (
    <Grid min="16rem" gap={5}>
      <Stack gap={3}>
        {choice('clock', t('leagues.rules.clock'))}
        {rules.clock !== 'off' && (
          <Grid min={rules.clock === 'fixed' ? '5.5rem' : '100%'} gap={2}>
            {DURATIONS[rules.clock].map(duration)}
          </Grid>
        )}
      </Stack>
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
