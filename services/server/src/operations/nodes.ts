import { Injectable } from '@nestjs/common';
import type { NodeReport, RebuildProgress } from '@tradecraft/contracts';
import { LRUCache } from 'lru-cache';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { Config } from '../platform/config';
import { NODE_ID, Signals } from '../platform/signals';
import { Traffic } from '../platform/traffic';
import { VERSION } from '../platform/version';

declare module '../platform/signals' {
  interface SignalKinds {
    'node-report': NodeReport;
    'reports-wanted': null;
  }
}

const ANSWERS_WITHIN_MS = 300;
const GONE_AFTER_MS = 7000;

/** The processes that share this database. Each tells of itself when asked, and nothing of it is stored. */
@Injectable()
export class Nodes {
  rebuilding: RebuildProgress | null = null;
  private readonly others = new LRUCache<string, NodeReport>({ max: 1000, ttl: GONE_AFTER_MS });

  constructor(
    private readonly config: Config,
    private readonly signals: Signals,
    private readonly traffic: Traffic,
  ) {
    signals.on('node-report', (report) => report.id !== NODE_ID && this.others.set(report.id, report));
    signals.on('reports-wanted', () => this.report());
  }

  report(): void {
    this.signals.send('node-report', this.own());
  }

  /** Gives the others time to answer. One that is slower is in the next list. */
  async callRoll(): Promise<void> {
    this.signals.send('reports-wanted', null);
    if (this.config.env.DATABASE_URL) await sleep(ANSWERS_WITHIN_MS);
  }

  list(): NodeReport[] {
    return [this.own(), ...this.others.values()].sort((a, b) => a.startedAt - b.startedAt);
  }

  private own(): NodeReport {
    return {
      id: NODE_ID,
      role: this.config.role,
      host: hostname(),
      version: VERSION,
      startedAt: Math.round(performance.timeOrigin),
      sockets: this.traffic.sockets,
      memoryBytes: process.memoryUsage.rss(),
      rebuilding: this.rebuilding,
    };
  }
}
