import { Injectable, SetMetadata } from '@nestjs/common';
import { message } from '@tradecraft/contracts';
import { LRUCache } from 'lru-cache';
import { Config } from './config';
import { Refusal } from './refusal';
import { NODE_ID, Signals } from './signals';

/**
 * Each allows `count` at once, and fills again over `seconds`. Those by address leave room for a venue of 500 people.
 * The rest go by person, so that nobody there can use up another's share.
 */
const ALLOWANCES = {
  newcomers: { count: 600, seconds: 3600, byAddress: true },
  'sign-ins': { count: 600, seconds: 600, byAddress: true },
  links: { count: 1000, seconds: 600, byAddress: true },
  'night-codes': { count: 4000, seconds: 600, byAddress: true },
  sockets: { count: 3000, seconds: 60, byAddress: true },
  passwords: { count: 10, seconds: 600 },
  'passwords-anywhere': { count: 100, seconds: 3600 },
  'unconfirmed-mail': { count: 5, seconds: 3600 },
  'roster-mail': { count: 3000, seconds: 86_400 },
  commands: { count: 100, seconds: 20 },
  messages: { count: 600, seconds: 20 },
  chat: { count: 20, seconds: 40 },
  reports: { count: 10, seconds: 3600 },
  uploads: { count: 500, seconds: 1800 },
  downloads: { count: 10, seconds: 600 },
  'tried-clues': { count: 30, seconds: 60 },
  'link-pictures': { count: 60, seconds: 60 },
  exports: { count: 40, seconds: 600 },
  'outside-calls': { count: 40, seconds: 600 },
  writes: { count: 240, seconds: 120 },
};
export type Allowance = keyof typeof ALLOWANCES;

export const goesByAddress = (allowance: Allowance): boolean => 'byAddress' in ALLOWANCES[allowance];

export const ALLOWANCE = 'allowance';

/** Names the allowance that a route spends. Without it, a route that changes something spends `writes` or `uploads`. */
export const Spends = (allowance: Allowance) => SetMetadata(ALLOWANCE, allowance);

class TooFast extends Refusal {
  constructor(
    readonly allowance: Allowance,
    override readonly retryAfter: number,
  ) {
    const what = message(`refusal.request.tooMany.${allowance}`);
    const detail =
      retryAfter > 120
        ? message('refusal.request.tooFastForMinutes', { what, minutes: Math.ceil(retryAfter / 60) })
        : message('refusal.request.tooFast', { what, seconds: retryAfter });
    super(429, 'rate-limited', detail);
  }
}

declare module './signals' {
  interface SignalKinds {
    spent: { node: string; allowance: Allowance; key: string; count: number };
  }
}

interface Bucket {
  spent: number;
  at: number;
  /** The part of `spent` that only this node knows of. */
  untold: number;
}

const TELL_AT_SHARE = 0.1;

/**
 * Counts in memory, so that a move waits for no round trip and none depends on Redis. A node tells the others once a
 * caller has spent a tenth of an allowance there. People at a human pace never do, and so cause no signals at all.
 */
@Injectable()
export class RateLimits {
  readonly areOn: boolean;
  private readonly buckets = new LRUCache<string, Bucket>({ max: 100_000 });

  constructor(
    config: Config,
    private readonly signals: Signals,
  ) {
    this.areOn = config.env.RATE_LIMITS === 'on';
    signals.on('spent', ({ node, allowance, key, count }) => {
      if (node !== NODE_ID && allowance in ALLOWANCES) this.bucketOf(allowance, key).spent += count;
    });
  }

  /** Throws `TooFast` when nothing is left. */
  spend(allowance: Allowance, key: string): void {
    if (!this.areOn) return;
    const { count, seconds } = ALLOWANCES[allowance];
    const bucket = this.bucketOf(allowance, key);
    const over = bucket.spent + 1 - count;
    if (over > 0) throw new TooFast(allowance, Math.ceil((over * seconds) / count));

    bucket.spent++;
    bucket.untold = Math.min(bucket.untold + 1, bucket.spent);
    if (bucket.untold < count * TELL_AT_SHARE) return;
    this.signals.send('spent', { node: NODE_ID, allowance, key, count: bucket.untold });
    bucket.untold = 0;
  }

  private bucketOf(allowance: Allowance, key: string): Bucket {
    const { count, seconds } = ALLOWANCES[allowance];
    const name = `${allowance} ${key}`;
    const now = performance.now();
    let bucket = this.buckets.get(name);
    if (!bucket) this.buckets.set(name, (bucket = { spent: 0, at: now, untold: 0 }));
    bucket.spent = Math.max(0, bucket.spent - ((now - bucket.at) / 1000) * (count / seconds));
    bucket.at = now;
    return bucket;
  }
}
