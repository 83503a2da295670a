import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import type { NodeReport, RebuildProgress } from '@tradecraft/contracts';
import { LRUCache } from 'lru-cache';
import { hostname } from 'node:os';
import { Config } from '../platform/config';
import { NODE_ID, Signals } from '../platform/signals';
import { Timers } from '../platform/timers';
import { Traffic } from '../platform/traffic';
import { VERSION } from '../platform/version';

declare module '../platform/signals' {
  interface SignalKinds {
    'node-report': NodeReport;
  }
}

const REPORT_EVERY_MS = 2000;
const GONE_AFTER_MS = 7000;

/** The processes that share this database. Each tells the others about itself, and nothing of it is stored. */
@Injectable()
export class Nodes implements OnApplicationBootstrap {
  rebuilding: RebuildProgress | null = null;
  private readonly others = new LRUCache<string, NodeReport>({ max: 1000, ttl: GONE_AFTER_MS });

  constructor(
    private readonly config: Config,
    private readonly signals: Signals,
    private readonly timers: Timers,
    private readonly traffic: Traffic,
  ) {
    signals.on('node-report', (report) => report.id !== NODE_ID && this.others.set(report.id, report));
  }

  onApplicationBootstrap(): void {
    this.timers.every('Reporting to other nodes', REPORT_EVERY_MS, () => this.report());
  }

  report(): void {
    this.signals.send('node-report', this.own());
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
