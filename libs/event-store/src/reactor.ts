import type { Kysely } from 'kysely';
import { blamingEvents, runBatches, type CatchUpOptions } from './batches';
import { moveCheckpoint, readCheckpoint } from './checkpoints';
import type { EventLog, Interest } from './event-log';
import type { Recorded } from './recorded';

/** Answers events with commands. It is never rebuilt. */
export interface Reactor<E> extends Interest {
  name: string;
  /** Where it begins in a log that it has never followed: with the first event, or with the next. */
  startsAt: 'zero' | 'head';
  /** Keeps the events of a batch that may need an answer. Each that it keeps costs a write of the checkpoint. */
  sift?(batch: Recorded<E>[]): Promise<Recorded<E>[]>;
  /** May run more than once for an event, also on two workers at a time: derive command ids from the event. */
  react(event: Recorded<E>): Promise<void>;
}

/** Holds no transaction while `react` runs, since on the embedded database its commands would wait for that for ever. */
export function catchUpReactor<DB, E>(
  db: Kysely<DB>,
  log: EventLog,
  reactor: Reactor<E>,
  options: CatchUpOptions = {},
): Promise<number> {
  return runBatches(db, reactor.name, options, async (size) => {
    const { position, head } = await readCheckpoint(db, reactor.name);
    const through = Math.min(head, position + size);
    const batch = await blamingEvents(position, through, async () => {
      const read = await log.readRange<DB, E>(db, position, through, reactor);
      return read.length > 0 && reactor.sift ? reactor.sift(read) : read;
    });

    let reached = position;
    const reach = async (next: number) => {
      if (next > reached) await moveCheckpoint(db, reactor.name, reached, next);
      reached = next;
    };
    for (const recorded of batch) {
      await reach(recorded.position - 1);
      await blamingEvents(reached, recorded.position, () => reactor.react(recorded));
    }
    await reach(through);
    return { position: through, head, handled: batch.length };
  });
}
