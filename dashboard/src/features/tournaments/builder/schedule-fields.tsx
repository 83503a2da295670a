import type { Schedule } from '@tradecraft/contracts';
import { serverNow } from '../../../api';
import { Field, Grid, NumberField, Select, Switch } from '../../../ui';
import { wallClock, zoneName } from '../../leagues/shared/times';

const DAY_MS = 86_400_000;
const UNITS = (['minutes', 'days', 'weeks'] as const).map((value) => ({ value, label: value }));

interface ScheduleFieldsProps {
  schedule: Schedule | undefined;
  timeZone: string;
  /** To start from. */
  unit: Schedule['unit'];
  onChange: (schedule: Schedule | undefined) => void;
}

export function ScheduleFields({ schedule, timeZone, unit, onChange }: ScheduleFieldsProps) {
  const tomorrowEvening = () => wallClock(serverNow() + DAY_MS, timeZone).replace(/T.*/, 'T19:30');
  return (
    <>
      <Switch
        label="Rounds have set times"
        hint={
          schedule
            ? `On the league’s clock: ${zoneName(timeZone)}.`
            : 'Without them, a round starts when you publish it.'
        }
        checked={schedule !== undefined}
        onChange={(on) =>
          onChange(
            on ? { firstRound: tomorrowEvening(), every: unit === 'minutes' ? 40 : 1, unit } : undefined,
          )
        }
      />
      {schedule && (
        <Grid min="12rem">
          <Field
            type="datetime-local"
            label="First round"
            required
            value={schedule.firstRound}
            onChange={({ target }) => onChange({ ...schedule, firstRound: target.value })}
          />
          <NumberField
            label="Then one every"
            min={1}
            max={1440}
            value={schedule.every}
            onChange={(every) => onChange({ ...schedule, every })}
          />
          <Select
            label="Unit"
            options={UNITS}
            value={schedule.unit}
            onChange={(value) => onChange({ ...schedule, unit: value })}
          />
        </Grid>
      )}
    </>
  );
}
