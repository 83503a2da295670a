import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { Database, type Tables } from './database';
import { Timers } from './timers';

type Outage = Tables['outages'];

const PULSE_EVERY_MS = 500;
/** A silence longer than this is an outage. */
const OUTAGE_MS = 2000;
/** The longest clock is an appeal's 30 days, so anything older has been credited or can no longer matter. */
const REMEMBER_MS = 31 * 24 * 3600 * 1000;

/** Records the spells in which no node could take a move, so that clocks can be credited with them. */
@Injectable()
export class Uptime {
  private outages: Outage[] = [];
  private lastPulse = 0;
  private pulsing?: Promise<void>;
  hasStarted = false;

  constructor(
    private readonly db: Database,
    private readonly timers: Timers,
  ) {}

  /** Call once the port is open. */
  start(): void {
    this.hasStarted = true;
    this.timers.every('Recording uptime', PULSE_EVERY_MS, () => this.pulse());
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
    const { rows } = await sql<{ served: number }>`
      select (last_seen - ${time} - (
        select coalesce(sum(ended - greatest(began, ${time})), 0) from outages where ended > ${time}
      ))::bigint as served from uptime`.execute(this.db);
    return rows[0]?.served ?? 0;
  }

  private pulse(): Promise<void> {
    return (this.pulsing ??= this.record().finally(() => (this.pulsing = undefined)));
  }

  private async record(): Promise<void> {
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
    this.lastPulse = now;
  }

  private async markAlive(now: number): Promise<void> {
    await sql`
      with before as (select last_seen from uptime for update),
      silence as (
        insert into outages select last_seen, ${now} from before where ${now} - last_seen > ${OUTAGE_MS}
        on conflict do nothing
      )
      insert into uptime select true, greatest(${now}, (select last_seen from before))
      on conflict (only_row) do update set last_seen = excluded.last_seen
      returning set_config('synchronous_commit', 'off', true)`.execute(this.db);
  }
}
