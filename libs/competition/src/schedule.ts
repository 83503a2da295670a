import { type Break, MINUTE_MS, MINUTES_A_DAY, type Schedule } from '@tradecraft/contracts';
import { DateTime, IANAZone } from 'luxon';

export const isTimeZone = (zone: string): boolean => IANAZone.isValidZone(zone);

export const isLocalTime = (time: string): boolean => DateTime.fromISO(time, { zone: 'UTC' }).isValid;

export const localTime = (at: number, zone: string): string =>
  DateTime.fromMillis(at, { zone }).toFormat('yyyy-MM-dd HH:mm');

/** When a round starts. Days and weeks keep the time on the zone's wall clock, also across a change of the clocks. */
export function roundTime({ firstRound, every, unit }: Schedule, zone: string, round: number): number {
  return DateTime.fromISO(firstRound, { zone })
    .plus({ [unit]: every * (round - 1) })
    .toMillis();
}

const wallClock = (at: number, zone: string) =>
  DateTime.fromMillis(at, { zone }).setZone('UTC', { keepLocalTime: true }).toMillis();

/** So many milliseconds later on the zone's wall clock. */
export const laterOnWall = (at: number, length: number, zone: string): number =>
  DateTime.fromMillis(wallClock(at, zone) + length, { zone: 'UTC' })
    .setZone(zone, { keepLocalTime: true })
    .toMillis();

export const wallDistance = (from: number, to: number, zone: string): number =>
  wallClock(to, zone) - wallClock(from, zone);

/** Each break moves all that would start from its beginning on, by its length. */
export function afterBreaks(at: number, breaks: readonly Break[], zone: string): number {
  let time = at;
  for (const { from, until } of breaks.toSorted((a, b) => a.from.localeCompare(b.from))) {
    if (time < DateTime.fromISO(from, { zone }).toMillis()) break;
    time = laterOnWall(time, Date.parse(`${until}Z`) - Date.parse(`${from}Z`), zone);
  }
  return time;
}

export const breakOf = (from: number, length: number, zone: string): Break => ({
  from: localTime(from, zone).replace(' ', 'T'),
  until: localTime(laterOnWall(from, length, zone), zone).replace(' ', 'T'),
});

/** A window of a day or more closes by the wall clock, so a weekly deadline keeps its hour when the clocks change. */
export function closingTime(opensAt: number, minutes: number, zone: string): number {
  const length = Math.round(minutes * MINUTE_MS);
  return minutes < MINUTES_A_DAY ? opensAt + length : laterOnWall(opensAt, length, zone);
}

export const minutesBetweenRounds = ({ every, unit }: Schedule): number =>
  every * { minutes: 1, days: MINUTES_A_DAY, weeks: 7 * MINUTES_A_DAY }[unit];
