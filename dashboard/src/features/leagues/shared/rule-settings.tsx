import {
  type Allowance,
  ALLOWANCES,
  type Mode,
  MODE_INFO,
  type Ruleset,
  type RulesetChanges,
} from '@tradecraft/contracts';
import { formatDuration, Grid, Segmented, Select, Stack, Switch } from '../../../ui';
import styles from './rule-settings.module.css';

type Choice = 'clock' | 'referee' | 'penalty';
type Duration = 'firstClueSeconds' | 'clueSeconds' | 'guessSeconds' | 'hourglassSeconds';

const CHOICES: { [Rule in Choice]: Record<Ruleset[Rule], [label: string, hint: string]> } = {
  clock: {
    off: ['None', 'Take all the time you like.'],
    hourglass: ['Hourglass', 'A player can turn it on whoever is thinking.'],
    fixed: ['Timed', 'When time runs out, the turn passes.'],
  },
  referee: {
    off: ['Off', 'Any clue goes through. Players can still challenge it.'],
    advise: ['Advise', 'An invalid clue is refused. A doubtful one goes through.'],
    strict: ['Strict', 'A doubtful clue waits until it is allowed.'],
  },
  penalty: {
    cover: ['Cover', 'The turn ends, and the other spymaster may cover an agent.'],
    'end-turn': ['End turn', 'The turn ends.'],
    warning: ['Warning', 'Play goes on.'],
  },
};

const DURATIONS: Record<Ruleset['clock'], [Duration, string][]> = {
  off: [],
  hourglass: [['hourglassSeconds', 'The hourglass runs']],
  fixed: [
    ['firstClueSeconds', 'First clue'],
    ['clueSeconds', 'Each clue'],
    ['guessSeconds', 'Guessing'],
  ],
};
const USUAL_SECONDS = [30, 45, 60, 90, 120, 180, 300];

export const ALLOWANCE_TEXTS: Record<Allowance, [label: string, example: string]> = {
  compounds: ['Compounds with a space or hyphen', 'ICE CREAM'],
  names: ['Names of several words', 'NEW YORK'],
  acronyms: ['Acronyms', 'NASA'],
  'sound-alikes': ['Sound-alikes', 'KNIGHT for things of the night'],
  rhymes: ['Rhymes', 'SNAIL for MAIL'],
};

interface RuleSettingsProps {
  mode: Mode;
  rules: Ruleset;
  onChange: (changes: RulesetChanges) => void;
  disabled: boolean;
}

export function RuleSettings({ mode, rules, onChange, disabled }: RuleSettingsProps) {
  function choice(rule: Choice, label: string) {
    const texts: Record<string, [string, string]> = CHOICES[rule];
    const options = Object.entries(texts).map(([value, [name]]) => ({ value, label: name }));
    return (
      <Segmented
        label={label}
        hint={texts[rules[rule]]?.[1]}
        options={options}
        value={rules[rule]}
        onChange={(value) => onChange({ [rule]: value })}
        disabled={disabled}
      />
    );
  }

  function duration([rule, label]: [Duration, string]) {
    const seconds = [...new Set([...USUAL_SECONDS, rules[rule]])].sort((one, other) => one - other);
    const options = seconds.map((value) => ({ value: String(value), label: formatDuration(value * 1000) }));
    return (
      <Select
        key={rule}
        label={label}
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
        {choice('clock', 'Clock')}
        {rules.clock !== 'off' && (
          <Grid min={rules.clock === 'fixed' ? '5.5rem' : '100%'} gap={2}>
            {DURATIONS[rules.clock].map(duration)}
          </Grid>
        )}
      </Stack>
      {choice('referee', 'Referee')}
      {MODE_INFO[mode].competitive && choice('penalty', 'Penalty for an invalid clue')}
      {mode === 'duet' && (
        <Segmented
          label="Turns"
          hint="More turns make an easier game."
          options={['9', '10', '11'].map((value) => ({ value, label: value }))}
          value={String(rules.duetTurns)}
          onChange={(value) => onChange({ duetTurns: Number(value) })}
          disabled={disabled}
        />
      )}
      <details className={styles.more}>
        <summary>Allow more kinds of clue{rules.allow.length > 0 && ` (${rules.allow.length})`}</summary>
        {ALLOWANCES.map((allowance) => {
          const [label, example] = ALLOWANCE_TEXTS[allowance];
          return (
            <Switch
              key={allowance}
              label={label}
              hint={example}
              checked={rules.allow.includes(allowance)}
              onChange={(on) => allow(allowance, on)}
              disabled={disabled}
            />
          );
        })}
      </details>
    </Grid>
  );
}
