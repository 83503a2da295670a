import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Timers } from './timers';
import { Traffic } from './traffic';

/** It may give the time at which it next has work, and is then run at that time even if the node sleeps. */
type Look = () => Promise<number | void>;

export interface Pace {
  awake: number;
  /** Only for what no signal announces, such as a change made in SQL. */
  asleep?: number;
}

interface Sweep extends Required<Pace> {
  name: string;
  look: Look;
  beganAt: number;
  wantedAt: number;
  isRunning: boolean;
}

const TICK_MS = 500;
const ASLEEP_EVERY_MS = 60_000;
const STAYS_AWAKE_MS = 3000;

/**
 * Looks at the database for work that a lost job or signal has left undone, or that time has made due.
 * A node with no socket, request, commit or signal falls asleep, and one tick in memory is all that goes on.
 */
@Injectable()
export class Sweeps implements OnModuleInit {
  private readonly sweeps: Sweep[] = [];
  private stirredAt = performance.now();

  constructor(
    private readonly timers: Timers,
    private readonly traffic: Traffic,
  ) {}

  get isAwake(): boolean {
    const { sockets, inFlight } = this.traffic;
    return sockets > 0 || inFlight > 0 || performance.now() - this.stirredAt < STAYS_AWAKE_MS;
  }

  /** Runs now, and from then on at that pace. It never overlaps itself. */
  add(name: string, { awake, asleep = ASLEEP_EVERY_MS }: Pace, look: Look): void {
    const sweep = { name, awake, asleep, look, beganAt: 0, wantedAt: 0, isRunning: false };
    this.sweeps.push(sweep);
    this.start(sweep);
  }

  /** Something has happened that a sweep may need to see. */
  stir(): void {
    this.stirredAt = performance.now();
  }

  onModuleInit(): void {
    this.timers.every('Starting sweeps', TICK_MS, () => {
      for (const sweep of this.sweeps) if (this.isDue(sweep)) this.start(sweep);
    });
  }

  private isDue({ awake, asleep, beganAt, wantedAt, isRunning }: Sweep): boolean {
    if (isRunning) return false;
    // However late this tick is, or however long the last run took, no sweep sleeps through news.
    const isWanted = this.isAwake || this.stirredAt >= beganAt || wantedAt <= Date.now();
    return performance.now() - beganAt + TICK_MS / 2 >= (isWanted ? awake : asleep);
  }

  private start(sweep: Sweep): void {
    // It stays wanted unless it succeeds.
    Object.assign(sweep, { isRunning: true, beganAt: performance.now(), wantedAt: 0 });
    this.timers.run(sweep.name, async () => {
      try {
        sweep.wantedAt = (await sweep.look()) ?? Infinity;
      } finally {
        sweep.isRunning = false;
      }
    });
  }
}
