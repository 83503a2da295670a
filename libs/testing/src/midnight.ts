import { DAY_MS } from '@tradecraft/contracts';
import { setTimeout as sleep } from 'node:timers/promises';

const MARGIN_MS = 45_000;

/** For steps that must fall on one day, as the daily puzzle's do. Just before midnight UTC, it waits for the new day. */
export async function avoidMidnight(): Promise<void> {
  const left = DAY_MS - (Date.now() % DAY_MS);
  if (left < MARGIN_MS) await sleep(left + 100);
}
