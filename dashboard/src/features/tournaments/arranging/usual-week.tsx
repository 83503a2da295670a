import { type Availability, LEAGUE_LIMITS } from '@tradecraft/contracts';
import { Plus, X } from 'lucide-react';
import { locale, t } from '../../../i18n';
import { Button, Select } from '../../../ui';
import styles from './arranging.module.css';

type Weekly = Availability['weekly'];

const DAYS = [1, 2, 3, 4, 5, 6, 7];
const EVENING = { from: '19:00', until: '22:00' };
const AFTERNOON = { from: '13:00', until: '16:00' };

/** 2024 began on a Monday. */
const dayName = (day: number, weekday: 'short' | 'long') =>
  new Date(2024, 0, day).toLocaleDateString(locale, { weekday });

const HALF_HOURS = Array.from({ length: 48 }, (_, half) =>
  new Date(half * 1_800_000).toISOString().slice(11, 16),
);
const CLOCK = new Intl.DateTimeFormat(locale, { timeStyle: 'short', timeZone: 'UTC' });

/** A time that was set through the API may lie between two half hours. */
const timesWith = (time: string) =>
  [...new Set([...HALF_HOURS, time])]
    .sort()
    .map((value) => ({ value, label: CLOCK.format(new Date(`2024-01-01T${value}Z`)) }));

export function UsualWeek({ weekly, onChange }: { weekly: Weekly; onChange: (weekly: Weekly) => void }) {
  const has = (day: number) => weekly.some((hours) => hours.day === day);
  const isFull = weekly.length >= LEAGUE_LIMITS.usualTimes;
  const add = (hours: Weekly[number]) => onChange([...weekly, hours].sort((a, b) => a.day - b.day));
  // A new day takes the hours of the others, which are most often the same.
  const toggle = (day: number) =>
    has(day) ? onChange(weekly.filter((hours) => hours.day !== day)) : add({ ...EVENING, ...weekly[0], day });

  return (
    <>
      <div className={styles.days} role="group" aria-label={t('arranging.availability.days')}>
        {DAYS.map((day) => (
          <Button
            key={day}
            size="small"
            aria-pressed={has(day)}
            disabled={isFull && !has(day)}
            onClick={() => toggle(day)}
          >
            {dayName(day, 'short')}
          </Button>
        ))}
      </div>
      {weekly.map((hours, index) => {
        const day = dayName(hours.day, 'long');
        const isFirst = weekly[index - 1]?.day !== hours.day;
        return (
          <div key={index} className={styles.hours}>
            <b>{isFirst && dayName(hours.day, 'short')}</b>
            {(['from', 'until'] as const).map((end) => (
              <Select
                key={end}
                hideLabel
                options={timesWith(hours[end])}
                label={t(`arranging.availability.${end}`, { day })}
                value={hours[end]}
                onChange={(time) => onChange(weekly.with(index, { ...hours, [end]: time }))}
              />
            ))}
            <Button
              size="small"
              variant="quiet"
              icon={isFirst ? <Plus /> : <X />}
              disabled={isFirst && isFull}
              aria-label={t(isFirst ? 'arranging.availability.another' : 'arranging.availability.remove', {
                day,
              })}
              onClick={() =>
                isFirst ? add({ ...AFTERNOON, day: hours.day }) : onChange(weekly.toSpliced(index, 1))
              }
            />
          </div>
        );
      })}
    </>
  );
}
