'use client';
import { DAY_MS, HOUR_MS, MINUTE_MS, WEEK_MS } from '@tradecraft/contracts';
import { useServerNow } from '../api';
import { locale, t } from '../i18n';

const FORMATS = {
  date: { dateStyle: 'medium' },
  time: { timeStyle: 'short' },
  'date-time': { dateStyle: 'medium', timeStyle: 'short' },
} as const;

const UNITS = [
  ['day', DAY_MS],
  ['hour', HOUR_MS],
  ['minute', MINUTE_MS],
] as const;

function relative(at: number, now: number) {
  const distance = Math.abs(at - now);
  if (distance > WEEK_MS) return new Date(at).toLocaleString(locale, FORMATS.date);
  const unit = UNITS.find(([, length]) => distance >= length);
  if (!unit) return t('ui.justNow');
  return new Intl.RelativeTimeFormat(locale).format(Math.trunc((at - now) / unit[1]), unit[0]);
}

/** An instant in the reader's own time zone. */
export function LocalTime({
  at,
  format = 'date-time',
}: {
  at: number;
  format?: keyof typeof FORMATS | 'relative';
}) {
  const now = useServerNow(30_000);
  const date = new Date(at);
  return (
    <time
      dateTime={date.toISOString()}
      title={date.toLocaleString(locale, { dateStyle: 'full', timeStyle: 'long' })}
    >
      {format === 'relative' ? relative(at, now) : date.toLocaleString(locale, FORMATS[format])}
    </time>
  );
}

/** For a sentence: "45 seconds", "15 minutes", "5 h 30 min", "1 day", "2 days 6 h". */
export function durationInWords(milliseconds: number): string {
  const seconds = Math.max(0, Math.round(milliseconds / 1000));
  if (seconds < 600 && seconds % 60 > 0) return t('ui.duration.seconds', { seconds });
  // Rounded up, so that a day's clock starts at "1 day".
  const total = Math.ceil(seconds / 60);
  const [days, hours, minutes] = [Math.floor(total / 1440), Math.floor(total / 60) % 24, total % 60];
  if (days > 0)
    return hours > 0 ? t('ui.duration.daysAndHours', { days, hours }) : t('ui.duration.days', { days });
  if (hours === 0) return t('ui.duration.minutes', { minutes });
  return minutes > 0
    ? t('ui.duration.hoursAndMinutes', { hours, minutes })
    : t('ui.duration.hours', { hours });
}

/** For a clock: 83,000 ms is "1:23". From an hour up, it is in words. */
export function formatDuration(milliseconds: number): string {
  const total = Math.max(0, Math.ceil(milliseconds / 1000));
  if (total >= 3600) return durationInWords(milliseconds);
  return `${Math.floor(total / 60)}:${String(total % 60).padStart(2, '0')}`;
}

/** Ticks by the server's clock: down `to` a deadline, or up `from` a start. */
export function Timer(props: { to: number } | { from: number }) {
  const now = useServerNow(250);
  return (
    <span role="timer" style={{ fontVariantNumeric: 'tabular-nums' }}>
      {formatDuration('to' in props ? props.to - now : now - props.from)}
    </span>
  );
}
