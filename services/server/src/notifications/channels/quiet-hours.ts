import type { QuietHours } from '@tradecraft/contracts';
import { DateTime } from 'luxon';

/** When the quiet hours that hold `now` end, or undefined outside them. They follow the zone's wall clock. */
export function quietUntil({ from, to }: QuietHours, zone: string, now: number): number | undefined {
  const here = DateTime.fromMillis(now, { zone });
  const time = here.toISOTime()?.slice(0, 5) ?? '';
  const isQuiet = from < to ? from <= time && time < to : from <= time || time < to;
  if (!isQuiet) return undefined;
  const [hour, minute] = to.split(':').map(Number);
  const day = time < to ? here : here.plus({ days: 1 });
  return day.set({ hour, minute, second: 0, millisecond: 0 }).toMillis();
}
