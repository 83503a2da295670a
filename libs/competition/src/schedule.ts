import type { Schedule } from '@tradecraft/contracts';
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
