import type { Kysely } from 'kysely';
import { DEFAULT_BATCH_SIZE, type CatchUpOptions } from './batches';
import { moveCheckpoint, readCheckpoint } from './checkpoints';
import { isTransient } from './database-errors';
import type { EventLog, EventPlace, Interest } from './event-log';
import { HeldEvents } from './held-events';
import type { Recorded } from './recorded';

/** Answers events with commands. It is never rebuilt. A stream's events reach it in order, but streams can overtake each other. */
export interface Reactor<E> extends Interest {
  name: string;
  /** Where it begins in a log that it has never followed: with the first event, or with the next. */
  startsAt: 'zero' | 'head';
  /** Keeps the events of a batch that may need an answer. Each that it keeps costs a write of the checkpoint. */
  sift?(batch: Recorded<E>[]): Promise<Recorded<E>[]>;
  /** Events for which this holds, and which follow each other, are answered at the same time. */
  isIndependent?(event: E): boolean;
  /** May run more than once for an event, also on two workers at a time: derive command ids from the event. */
  react(event: Recorded<E>): Promise<void>;
}

/** The `sift` of a reactor that works from a stream as it stands, so that one look does for all its events in a batch. */
export function lastOfEachStream<E>(batch: Recorded<E>[]): Promise<Recorded<E>[]> {
  const last = new Map(batch.map((each) => [each.stream, each]));
  return Promise.resolve(batch.filter((each) => last.get(each.stream) === each));
}

export interface ReactorOptions extends Omit<CatchUpOptions, 'onProgress'> {
  onFailure?: (place: EventPlace, cause: unknown) => void;
}

/** Enough to share reads and a commit, and few enough that a move doesn't wait long behind them. */
const MOST_AT_ONCE = 16;

class ReactorRun<DB, E> {
  private readonly held: HeldEvents<DB>;

  constructor(
    private readonly db: Kysely<DB>,
    private readonly log: EventLog,
    private readonly reactor: Reactor<E>,
    private readonly options: ReactorOptions,
  ) {
    this.held = new HeldEvents(db, reactor.name);
  }

  async retryHeld(): Promise<void> {
    const failed = new Set<string>();
    for (const place of await this.held.due()) {
      if (this.options.signal?.aborted) return;
      if (failed.has(place.stream)) continue;
      if (await this.answer(place)) await this.held.release(place);
      else failed.add(place.stream);
    }
  }

  /** An event is held before the checkpoint passes it, so whoever reads the checkpoint and then the held streams misses none. */
  async advance(after: number, through: number): Promise<void> {
    const batch = await this.read(after, through).catch((error: unknown) => {
      if (isTransient(error)) throw error;
      // One of them can't be decoded or sifted. Taken singly, it holds up only its own stream.
      return this.log.placesInRange(this.db, after, through, this.reactor);
    });
    const heldStreams = batch.length > 0 ? await this.held.streams() : new Set<string>();

    let reached = after;
    const reach = async (next: number) => {
      if (next > reached) await moveCheckpoint(this.db, this.reactor.name, reached, next);
      reached = next;
    };
    const answerOrHold = async (event: Recorded<E> | EventPlace) => {
      if (heldStreams.has(event.stream)) await this.held.hold(event);
      else if (!(await this.answer(event))) heldStreams.add(event.stream);
    };
    for (const group of this.groupsIn(batch)) {
      await reach(group[0].position - 1);
      await Promise.all(group.map(answerOrHold));
    }
    await reach(through);
  }

  private groupsIn(batch: (Recorded<E> | EventPlace)[]) {
    const isIndependent = (each: Recorded<E> | EventPlace) =>
      'event' in each && this.reactor.isIndependent?.(each.event);
    const groups: [Recorded<E> | EventPlace, ...(Recorded<E> | EventPlace)[]][] = [];
    for (const event of batch) {
      const last = groups.at(-1);
      if (last && last.length < MOST_AT_ONCE && isIndependent(last[0]) && isIndependent(event))
        last.push(event);
      else groups.push([event]);
    }
    return groups;
  }

  private async read(after: number, through: number): Promise<Recorded<E>[]> {
    const batch = await this.log.readRange<DB, E>(this.db, after, through, this.reactor);
    return batch.length > 0 && this.reactor.sift ? this.reactor.sift(batch) : batch;
  }

  /** Resolves to false if the event failed, and is held. */
  private async answer(event: Recorded<E> | EventPlace): Promise<boolean> {
    try {
      const [recorded] = 'event' in event ? [event] : await this.read(event.position - 1, event.position);
      if (recorded) await this.reactor.react(recorded);
      return true;
    } catch (error) {
      // If the database is away, this fails too, and the checkpoint stays before the event.
      await this.held.hold(event);
      await this.held.noteFailure(event, error);
      this.options.onFailure?.(event, error);
      return false;
    }
  }
}

/**
 * Tries the held streams that are due, and then goes on to the head as it was at the start.
 * Holds no transaction while `react` runs, since on the embedded database its commands would wait for that for ever.
 */
export async function catchUpReactor<DB, E>(
  db: Kysely<DB>,
  log: EventLog,
  reactor: Reactor<E>,
  options: ReactorOptions = {},
): Promise<void> {
  const { batchSize = DEFAULT_BATCH_SIZE, signal } = options;
  const run = new ReactorRun(db, log, reactor, options);
  await run.retryHeld();

  const start = await readCheckpoint(db, reactor.name, reactor);
  for (let { position } = start; position < start.head && !signal?.aborted;) {
    await run.advance(position, Math.min(start.head, position + batchSize));
    ({ position } = await readCheckpoint(db, reactor.name));
  }
}
