import type { Mode, Ruleset, RulesetChanges } from '@tradecraft/contracts';
import { Grid, NumberField } from '../../../ui';
import { RuleSettings } from './rule-settings';

interface Figure {
  rule: { [Rule in keyof Ruleset]: Ruleset[Rule] extends number | null ? Rule : never }[keyof Ruleset];
  label: string;
  hint: string;
  range: [min: number, max: number];
  /** What an empty field means, if it may be empty. */
  empty?: string;
}

const DAY_SECONDS = 86_400;

const FIGURES: Figure[] = [
  {
    rule: 'failedChallenges',
    label: 'Failed challenges',
    hint: 'For each team, in one game.',
    range: [0, 20],
  },
  {
    rule: 'caseSeconds',
    label: 'Time for a ruling',
    hint: 'Seconds. Then the clue stands.',
    range: [1, DAY_SECONDS],
  },
  {
    rule: 'guessDelaySeconds',
    label: 'Wait before guessing',
    hint: 'Seconds, to leave room for a challenge.',
    range: [0, 30],
  },
  {
    rule: 'coverSeconds',
    label: 'Time to choose a cover',
    hint: 'Seconds, after an invalid clue.',
    range: [1, DAY_SECONDS],
    empty: 'No clock',
  },
  {
    rule: 'absenceSeconds',
    label: 'Pause for a dropped player',
    hint: 'Seconds, once a team a game.',
    range: [1, DAY_SECONDS],
    empty: 'No pause',
  },
  {
    rule: 'timeoutsToAbandon',
    label: 'Timeouts in a row',
    hint: 'Then the game goes to the organiser.',
    range: [1, 20],
  },
  {
    rule: 'appealHours',
    label: 'Time to appeal',
    hint: 'Hours from the end of a game.',
    range: [1, 720],
    empty: 'No appeals',
  },
  {
    rule: 'spectatorDelaySeconds',
    label: 'Spectator delay',
    hint: 'Seconds by which the public lags.',
    range: [0, 3600],
  },
];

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
        {FIGURES.map(({ rule, label, hint, range: [min, max], empty }) => (
          <NumberField
            key={rule}
            {...{ label, hint, min, max }}
            placeholder={empty}
            value={rules[rule]}
            onChange={(value) => change({ [rule]: value })}
            onClear={empty ? () => change({ [rule]: null }) : undefined}
          />
        ))}
      </Grid>
    </>
  );
}
