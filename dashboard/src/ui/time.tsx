'use client';
import { useServerNow } from '../api';
import { locale, t } from '../i18n';

const FORMATS = {
  date: { dateStyle: 'medium' },
  time: { timeStyle: 'short' },
  'date-time': { dateStyle: 'medium', timeStyle: 'short' },
} as const;

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

function relative(at: number, now: number) {
  const distance = Math.abs(at - now);
  if (distance > 7 * 86_400_000) return new Date(at).toLocaleString(undefined, FORMATS.date);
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
      title={date.toLocaleString(undefined, { dateStyle: 'full', timeStyle: 'long' })}
    >
      {format === 'relative' ? relative(at, now) : date.toLocaleString(undefined, FORMATS[format])}
    </time>
  );
}

/** 83,000 ms is "1:23". */
export function formatDuration(milliseconds: number) {
  const total = Math.max(0, Math.ceil(milliseconds / 1000));
  const pad = (value: number) => String(value).padStart(2, '0');
  const hours = Math.floor(total / 3600);
  const minutes = Math.floor(total / 60) % 60;
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(total % 60)}`;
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
