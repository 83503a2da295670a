import { v4 as uuid } from 'uuid';
import { isTransient } from './api-error';

/** The latest change that was sent. After any other, or on another page, a repeat of it is a new wish. */
let latest: { what: string; key: string; until: number } | undefined;

export function forgetLatestChange(): void {
  latest = undefined;
}

/**
 * Gives `send` a key that stays the same while the same change is under way, and when it is tried again after no answer
 * came. With `graceMs` it also stays for that long after a success, while the next page may still be loading.
 */
export async function once<Result>(change: unknown, send: (key: string) => Promise<Result>, graceMs = 0) {
  const what = JSON.stringify(change);
  const key = latest?.what === what && latest.until > Date.now() ? latest.key : uuid();
  const attempt = (latest = { what, key, until: Infinity });
  try {
    const result = await send(key);
    attempt.until = Date.now() + graceMs;
    return result;
  } catch (error) {
    if (!isTransient(error)) attempt.until = 0;
    throw error;
  }
}
