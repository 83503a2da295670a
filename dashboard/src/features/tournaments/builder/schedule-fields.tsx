import type { Schedule } from '@tradecraft/contracts';
import { serverNow } from '../../../api';
import { t } from '../../../i18n';
import { Field, Grid, NumberField, Select, Switch } from '../../../ui';
import { wallClock, zoneName } from '../../leagues/shared/times';

const DAY_MS = 86_400_000;
const UNITS = ['minutes', 'days', 'weeks'] as const;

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
        label={t('builder.schedule.roundsHaveSetTimes')}
        hint={
          schedule
            ? t('builder.schedule.zoneHint', { zone: zoneName(timeZone) })
            : t('builder.schedule.untimedHint')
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
            label={t('builder.schedule.firstRound')}
            required
            value={schedule.firstRound}
            onChange={({ target }) => onChange({ ...schedule, firstRound: target.value })}
          />
          <NumberField
            label={t('builder.schedule.thenOneEvery')}
            min={1}
            max={1440}
            value={schedule.every}
            onChange={(every) => onChange({ ...schedule, every })}
          />
          <Select
            label={t('builder.schedule.unit')}
            options={UNITS.map((value) => ({ value, label: t(`builder.schedule.units.${value}`) }))}
            value={schedule.unit}
            onChange={(value) => onChange({ ...schedule, unit: value })}
          />
        </Grid>
      )}
    </>
  );
}
