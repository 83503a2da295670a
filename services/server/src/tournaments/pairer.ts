import { Injectable } from '@nestjs/common';
import type { Pairing, SwissField } from '@tradecraft/competition';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

/** Pairs Swiss rounds off the main thread, and one at a time, so that live games keep their core. */
@Injectable()
export class Pairer {
  private readonly underWay = new Map<string, Promise<Pairing[]>>();
  private last: Promise<unknown> = Promise.resolve();

  /** A second request for the same field shares the first one's work. */
  pair(field: SwissField): Promise<Pairing[]> {
    const key = JSON.stringify(field);
    let pairing = this.underWay.get(key);
    if (!pairing) {
      pairing = this.last.then(() => this.inWorker(field)).finally(() => this.underWay.delete(key));
      this.underWay.set(key, pairing);
      this.last = pairing.catch(() => {});
    }
    return pairing;
  }

  private async inWorker(workerData: SwissField): Promise<Pairing[]> {
    const worker = new Worker(new URL('./pairing-worker.js', import.meta.url), { workerData });
    const [pairings] = (await once(worker, 'message')) as [Pairing[]];
    return pairings;
  }
}
