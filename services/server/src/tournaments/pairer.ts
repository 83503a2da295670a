import { Injectable } from '@nestjs/common';
import type { Pairing, PairingJob } from '@tradecraft/competition';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

/** Pairs rounds off the main thread, and one at a time, so that live games keep their core. */
@Injectable()
export class Pairer {
  private readonly underWay = new Map<string, Promise<Pairing[]>>();
  private last: Promise<unknown> = Promise.resolve();

  /** A second request for the same field shares the first one's work. */
  pair(job: PairingJob): Promise<Pairing[]> {
    const key = JSON.stringify(job);
    let pairing = this.underWay.get(key);
    if (!pairing) {
      pairing = this.last.then(() => this.inWorker(job)).finally(() => this.underWay.delete(key));
      this.underWay.set(key, pairing);
      this.last = pairing.catch(() => {});
    }
    return pairing;
  }

  private async inWorker(workerData: PairingJob): Promise<Pairing[]> {
    const worker = new Worker(new URL('./pairing-worker.js', import.meta.url), { workerData });
    const [pairings] = (await once(worker, 'message')) as [Pairing[]];
    return pairings;
  }
}
