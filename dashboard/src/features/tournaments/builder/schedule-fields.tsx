import { LEAGUE_LIMITS, MINUTES_A_DAY, type Schedule } from '@tradecraft/contracts';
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

function WindowFields({
  schedule,
  onChange,
}: Pick<ScheduleFieldsProps, 'onChange'> & { schedule: Schedule }) {
  const { every, unit, windowMinutes } = schedule;
  const [scale, minutes] =
    unit === 'minutes' ? (['minutes', 1] as const) : (['days', MINUTES_A_DAY] as const);
  const untilNextRound = Math.min(every * minutes * (unit === 'weeks' ? 7 : 1), LEAGUE_LIMITS.windowMinutes);
  return (
    <>
      <Switch
        label={t('arranging.plan.hasWindow')}
        hint={t('arranging.plan.hasWindowHint')}
        checked={windowMinutes !== undefined}
        onChange={(on) => onChange({ ...schedule, windowMinutes: on ? untilNextRound : undefined })}
      />
      {windowMinutes !== undefined && (
        <Grid min="12rem">
          <NumberField
            label={t(`arranging.plan.length.${scale}`)}
            min={0}
            step="any"
            max={LEAGUE_LIMITS.windowMinutes / minutes}
            value={windowMinutes / minutes}
            onChange={(length) => onChange({ ...schedule, windowMinutes: length * minutes })}
          />
        </Grid>
      )}
    </>
  );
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
            options={UNITS.map((value) => ({
              value,
              label: t(`builder.schedule.units.${value}`, { count: schedule.every }),
            }))}
            value={schedule.unit}
            onChange={(value) => onChange({ ...schedule, unit: value })}
          />
        </Grid>
      )}
      {schedule && <WindowFields schedule={schedule} onChange={onChange} />}
    </>
  );
}
