import { Injectable } from '@nestjs/common';
import { DAY_MS } from '@tradecraft/contracts';
import { sql } from 'kysely';
import { setTimeout as sleep } from 'node:timers/promises';
import { Config } from './config';
import { Database, type Tables } from './database';
import { DatabaseHealth } from './database-health';
import { inBackground } from './log';
import { Signals } from './signals';
import { Sweeps } from './sweeps';

type Outage = Tables['outages'];

const PULSE_EVERY_MS = 500;
/** Also the most that a node which is killed in its sleep can add to the outage. */
const ASLEEP_PULSE_EVERY_MS = 5000;
/** The embedded database writes a commit that doesn't wait for the disk only with the next one that does. */
const FLUSH_EVERY_MS = 2000;
/** For sleeping nodes to answer the signal with which a new one starts. */
const OTHERS_WAKE_WITHIN_MS = 750;
/** A silence longer than this is an outage. */
const OUTAGE_MS = 2000;
/** The longest clock is an appeal's 30 days, so anything older has been credited or can no longer matter. */
const REMEMBER_MS = 31 * DAY_MS;

/** Records the spells in which no node could take a move, so that clocks can be credited with them. */
@Injectable()
export class Uptime {
  private outages: Outage[] = [];
  private lastPulse = 0;
  private lastFlush = 0;
  /** This node has seen itself able to take moves until then. While it sleeps, that runs ahead of the table. */
  private vouchedUntil = 0;
  private hasFailed = false;
  private othersAwake?: Promise<void>;
  private pulsing?: Promise<void>;
  hasStarted = false;

  constructor(
    private readonly config: Config,
    private readonly db: Database,
    private readonly health: DatabaseHealth,
    private readonly signals: Signals,
    private readonly sweeps: Sweeps,
  ) {}

  /** Call once the port is open. */
  start(): void {
    this.hasStarted = true;
    // Their silence would be taken for an outage.
    if (this.config.env.DATABASE_URL) this.othersAwake = sleep(OTHERS_WAKE_WITHIN_MS);
    this.signals.send('wake', null);
    this.sweeps.add('Recording uptime', { awake: PULSE_EVERY_MS, asleep: PULSE_EVERY_MS }, () => this.tick());
  }

  /** Call before the port closes, so that the outage is counted from here. */
  stop(): void {
    if (this.hasStarted) inBackground('Recording uptime', this.pulse());
  }

  /** When the latest outage ended, or 0. */
  get lastRecovery(): number {
    return this.outages.at(-1)?.ended ?? 0;
  }

  /** Milliseconds of outage since that time. */
  async lostSince(time: number): Promise<number> {
    // The first move after an outage must not be judged before the outage is known.
    // A pulse that was under way may date from before it, so a second can be needed.
    for (let pulses = 0; pulses < 2 && Date.now() - this.lastPulse > OUTAGE_MS; pulses++) await this.pulse();
    if (this.lastRecovery <= time) return 0;
    return this.outages.reduce(
      (lost, { began, ended }) => lost + Math.max(0, ended - Math.max(began, time)),
      0,
    );
  }

  /** Milliseconds since that time in which some node is known to have taken moves. A worker can ask it in the middle of an outage. */
  async servedSince(time: number): Promise<number> {
    // The table is behind while the nodes sleep. A worker sees their answer when it asks again.
    if (this.hasStarted) await this.pulse();
    else this.signals.send('wake', null);
    const { rows } = await sql<{ served: number }>`
      select (last_seen - ${time} - (
        select coalesce(sum(ended - greatest(began, ${time})), 0) from outages where ended > ${time}
      ))::bigint as served from uptime`.execute(this.db);
    return rows[0]?.served ?? 0;
  }

  private async tick(): Promise<void> {
    const now = Date.now();
    const isUnbroken = !this.hasFailed && now - this.vouchedUntil <= OUTAGE_MS;
    const sleeps = !this.sweeps.isAwake && now - this.lastPulse < ASLEEP_PULSE_EVERY_MS;
    if (isUnbroken && sleeps) this.vouchedUntil = now;
    else await this.pulse();
  }

  private pulse(): Promise<void> {
    return (this.pulsing ??= this.record().finally(() => (this.pulsing = undefined)));
  }

  private async record(): Promise<void> {
    this.hasFailed = true;
    await this.othersAwake;
    // A full disk can take this one row, and still no move.
    await this.health.expectWrites();
    const now = Date.now();
    // A worker takes no moves, so its pulse must not hide an outage.
    if (this.hasStarted) await this.markAlive(now);

    const known = this.lastRecovery || now - REMEMBER_MS;
    const news = await this.db
      .selectFrom('outages')
      .selectAll()
      .where('ended', '>', known)
      .orderBy('ended')
      .execute();
    this.outages = [...this.outages.filter(({ ended }) => ended > now - REMEMBER_MS), ...news];
    this.lastPulse = this.vouchedUntil = now;
    this.hasFailed = false;
    if (news.length > 0) this.signals.send('wake', null);
  }

  private async markAlive(now: number): Promise<void> {
    const flushes = now - this.lastFlush >= FLUSH_EVERY_MS;
    if (flushes) this.lastFlush = now;
    await sql`
      with before as (select greatest(last_seen, ${this.vouchedUntil}) as last_seen from uptime for update),
      silence as (
        insert into outages select last_seen, ${now} from before where ${now} - last_seen > ${OUTAGE_MS}
        on conflict do nothing
      )
      insert into uptime select true, greatest(${now}, (select last_seen from before))
      on conflict (only_row) do update set last_seen = excluded.last_seen
      returning set_config('synchronous_commit', ${flushes ? 'local' : 'off'}, true)`.execute(this.db);
  }
}
