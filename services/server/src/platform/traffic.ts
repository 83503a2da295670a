import { Injectable } from '@nestjs/common';
import { message } from '@tradecraft/contracts';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from './refusal';

const FINISH_WITHIN_MS = 5000;
const SOCKETS_CLOSE_WITHIN_MS = 1000;

async function until(isDone: () => boolean, withinMs: number): Promise<void> {
  const deadline = performance.now() + withinMs;
  while (!isDone() && performance.now() < deadline) await sleep(10);
}

/** What this node is serving now, so that it can report it, and finish it before it stops. */
@Injectable()
export class Traffic {
  /** Requests and socket messages that have not been answered yet. */
  inFlight = 0;
  /** Those of the requests that wait in the read lane. */
  waitingReads = 0;
  sockets = 0;
  private isDraining = false;
  private closeSockets?: () => void;

  refuseIfDraining(): void {
    if (this.isDraining) throw new Refusal(503, 'try-again', message('refusal.request.restarting'));
  }

  onDrained(closeSockets: () => void): void {
    this.closeSockets = closeSockets;
  }

  /** Takes nothing new, answers what it has taken, and only then lets the sockets go. */
  async drain(): Promise<void> {
    this.isDraining = true;
    await until(() => this.inFlight === 0, FINISH_WITHIN_MS);
    this.closeSockets?.();
    await until(() => this.sockets === 0, SOCKETS_CLOSE_WITHIN_MS);
  }
}
