import {
  correspondenceClocks,
  DAY_SECONDS,
  HOUR_SECONDS,
  isCorrespondence,
  type Ruleset,
  type RulesetChanges,
} from '@tradecraft/contracts';
import { t } from '../../../i18n';
import { formatDuration, Grid, Segmented, Select, Stack } from '../../../ui';

type Duration = 'firstClueSeconds' | 'clueSeconds' | 'guessSeconds' | 'hourglassSeconds';
type Clock = Ruleset['clock'] | 'correspondence';

const CLOCKS: Clock[] = ['off', 'hourglass', 'fixed', 'correspondence'];
const DURATIONS: Record<Ruleset['clock'], Duration[]> = {
  off: [],
  hourglass: ['hourglassSeconds'],
  fixed: ['firstClueSeconds', 'clueSeconds', 'guessSeconds'],
};
const USUAL_SECONDS = [30, 45, 60, 90, 120, 180, 300];
const SLOW_SECONDS = [
  ...[1, 4, 8, 12].map((hours) => hours * HOUR_SECONDS),
  ...[1, 2, 3, 7, 14].map((days) => days * DAY_SECONDS),
];

const textOf = (clock: Clock, part: 'label' | 'hint') =>
  clock === 'correspondence'
    ? t(`correspondence.clock.${part}`)
    : t(`leagues.rules.option.clock.${clock}.${part}`);

const optionsFor = (usual: number[], current: number) =>
  [...new Set([...usual, current])]
    .sort((one, other) => one - other)
    .map((value) => ({ value: String(value), label: formatDuration(value * 1000) }));

/** Those of the rules that correspondence replaces. */
const clocksOf = (rules: Ruleset): RulesetChanges =>
  Object.fromEntries(Object.entries(rules).filter(([rule]) => rule in correspondenceClocks(DAY_SECONDS)));

interface ClockSettingsProps {
  rules: Ruleset;
  /** Whose deadlines come back when correspondence is left. */
  live: Ruleset;
  onChange: (changes: RulesetChanges) => void;
  disabled: boolean;
}

export function ClockSettings({ rules, live, onChange, disabled }: ClockSettingsProps) {
  const isSlow = isCorrespondence(rules);
  const current = isSlow ? 'correspondence' : rules.clock;

  function choose(clock: Clock) {
    if (clock === 'correspondence') onChange(correspondenceClocks(DAY_SECONDS));
    else onChange({ ...(isSlow && clocksOf(live)), clock });
  }

  const duration = (rule: Duration) => (
    <Select
      key={rule}
      label={t(`leagues.rules.duration.${rule}`)}
      options={optionsFor(USUAL_SECONDS, rules[rule])}
      value={String(rules[rule])}
      onChange={(value) => onChange({ [rule]: Number(value) })}
      disabled={disabled}
    />
  );

  return (
    <Stack gap={3}>
      <Segmented
        label={t('leagues.rules.clock')}
        hint={textOf(current, 'hint')}
        options={CLOCKS.map((value) => ({ value, label: textOf(value, 'label') }))}
        value={current}
        onChange={choose}
        disabled={disabled}
      />
      {isSlow && (
        <Select
          label={t('correspondence.clock.each')}
          options={optionsFor(SLOW_SECONDS, rules.clueSeconds)}
          value={String(rules.clueSeconds)}
          onChange={(value) => onChange(correspondenceClocks(Number(value)))}
          disabled={disabled}
        />
      )}
      {!isSlow && rules.clock !== 'off' && (
        <Grid min={rules.clock === 'fixed' ? '5.5rem' : '100%'} gap={2}>
          {DURATIONS[rules.clock].map(duration)}
        </Grid>
      )}
    </Stack>
  );
}
