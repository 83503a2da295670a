import type { Schedule } from '@tradecraft/contracts';
import { t } from '../../../i18n';
import { Field, Grid, NumberField, Select, Switch } from '../../../ui';
import { zoneName } from '../../leagues/shared/times';

const UNITS = ['minutes', 'days', 'weeks'] as const;

interface ScheduleFieldsProps {
  schedule: Schedule | undefined;
  timeZone: string;
  /** The times to start from, when they are switched on. */
  suggest: () => Schedule;
  onChange: (schedule: Schedule | undefined) => void;
}

export function ScheduleFields({ schedule, timeZone, suggest, onChange }: ScheduleFieldsProps) {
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
        onChange={(on) => onChange(on ? suggest() : undefined)}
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
