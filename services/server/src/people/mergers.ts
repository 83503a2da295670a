import { Injectable } from '@nestjs/common';
import { type MergePlan, type Message, message, type Person } from '@tradecraft/contracts';
import { sql } from 'kysely';
import { Sanctions } from '../access/sanctions';
import { Database, type Trx } from '../platform/database';
import { Holdings, type Merger } from '../platform/holdings';
import { render } from '../platform/i18n';
import { log } from '../platform/log';
import { Refusal } from '../platform/refusal';
import { Signals } from '../platform/signals';
import { TaskRunner } from '../platform/tasks/task-runner';
import { Tasks } from '../platform/tasks/tasks';
import type { Viewer } from '../platform/viewer';

declare module '../platform/tasks/tasks' {
  interface TaskKinds {
    /** Its key is the person who was merged into another. */
    'finish-merger': null;
  }
}

export interface Pair {
  from: Person;
  into: Person;
}

/** A feature with more to say about a merger than how its rows move, which is in its holdings. */
export interface MergeParticipant {
  /** What they would bring along. */
  belongings?(person: string): Promise<Message[]>;
  /** Why the two can't be one, and what to do about it. */
  obstacles(pair: Pair): Promise<Message[]>;
  /** Runs after the rows have moved: once while the person waits, and again as a task until it succeeds. */
  carryOver?(merger: Merger, options: { isAwaited: boolean }): Promise<void>;
}

const UNIQUE_VIOLATION = '23505';
/** Long enough for a game that was being dealt to the old roster to exist. */
const FINISH_AFTER_MS = 3000;

const cannotMerge = (obstacle: Message) =>
  new Refusal(409, 'cannot-merge', message('refusal.people.cannotMerge', { obstacle }));
const stated = (said: Message) => ({ text: render(said), message: said });

/** Makes a guest, or a place that is kept for someone, part of another person. */
@Injectable()
export class Mergers {
  private readonly participants: MergeParticipant[] = [];

  constructor(
    private readonly db: Database,
    private readonly holdings: Holdings,
    private readonly sanctions: Sanctions,
    private readonly signals: Signals,
    private readonly tasks: Tasks,
    runner: TaskRunner,
  ) {
    runner.handle('finish-merger', ({ key }) => this.carryOver(key, false));
  }

  add(participant: MergeParticipant): void {
    this.participants.push(participant);
  }

  async plan(pair: Pair, caller: Viewer): Promise<MergePlan> {
    const brings = await Promise.all(
      this.participants.flatMap((one) => one.belongings?.(pair.from.id) ?? []),
    );
    const others = await this.db
      .selectFrom('sessions')
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .where('userId', '=', pair.from.id)
      .where('token', '<>', caller.token)
      .executeTakeFirstOrThrow();
    return {
      from: pair.from.name,
      into: pair.into.name,
      keeps: pair.into.id === caller.id ? 'caller' : 'link',
      brings: brings.flat().map(stated),
      signsOut: others.count,
      obstacles: (await this.obstacles(pair)).map(stated),
    };
  }

  /** `first` runs in the same transaction, so a link is spent only by a merger that takes place. */
  async merge(pair: Pair, first?: (trx: Trx) => Promise<void>): Promise<void> {
    const [obstacle] = await this.obstacles(pair);
    if (obstacle) throw cannotMerge(obstacle);

    const merger = { from: pair.from.id, into: pair.into.id };
    await this.db
      .transaction()
      .execute(async (trx) => {
        await this.lock(trx, merger);
        await first?.(trx);
        await this.moveRows(trx, merger);
        const dueAt = Date.now() + FINISH_AFTER_MS;
        await this.tasks.schedule(trx, { kind: 'finish-merger', key: merger.from, data: null, dueAt });
      })
      .catch((error: Error & { code?: string }) => {
        throw error.code === UNIQUE_VIOLATION
          ? cannotMerge(message('account.merger.obstacle.changed'))
          : error;
      });

    for (const id of [merger.from, merger.into])
      for (const { afterChange } of this.holdings.all) await afterChange?.(id, this.db, this.signals);
    await this.carryOver(merger.from, true).catch((err: unknown) =>
      log.warn({ err }, 'A merger is left for its task to finish'),
    );
  }

  private async obstacles(pair: Pair): Promise<Message[]> {
    const { from, into } = pair;
    const guest = this.db
      .selectFrom('people')
      .select('id')
      .where('id', '=', from.id)
      .where('isAnonymous', '=', true);
    if (!(await guest.executeTakeFirst()))
      return [message('account.merger.obstacle.twoAccounts', { one: into.name, other: from.name })];

    const admin = this.db
      .selectFrom('grants')
      .select('role')
      .where('person', '=', into.id)
      .where('role', '=', 'admin');
    if ((await this.sanctions.suspensionOf(from.id)) && (await admin.executeTakeFirst()))
      return [message('account.merger.obstacle.suspendedAdmin')];
    return (await Promise.all(this.participants.map((one) => one.obstacles(pair)))).flat();
  }

  private async lock(trx: Trx, { from, into }: Merger): Promise<void> {
    const people = await trx
      .selectFrom('people')
      .select(['id', 'isAnonymous'])
      .where('id', 'in', [from, into])
      .where('present', '=', true)
      .orderBy('id')
      .forUpdate()
      .execute();
    if (people.length < 2 || people.some(({ id, isAnonymous }) => id === from && !isAnonymous))
      throw cannotMerge(message('account.merger.obstacle.changed'));
  }

  /** From the top floor down, as in an erasure. */
  private async moveRows(trx: Trx, merger: Merger): Promise<void> {
    for (const { table, where, merge } of this.holdings.all.toReversed()) {
      if (merge === 'delete')
        await sql`delete from ${sql.id(table)} where ${where(merger.from)}`.execute(trx);
      else if (merge !== 'stay') for (const statement of merge(merger, table)) await statement.execute(trx);
    }
  }

  private async carryOver(from: string, isAwaited: boolean): Promise<void> {
    // Read afresh, since that person may have joined a third by now.
    const person = this.db.selectFrom('people').select('merged_into').where('id', '=', from);
    const into = (await person.executeTakeFirst())?.merged_into;
    if (into)
      for (const participant of this.participants)
        await participant.carryOver?.({ from, into }, { isAwaited });
  }
}
