import { LRUCache } from 'lru-cache';
import type { EventLog } from './event-log';
import { Listeners } from './listeners';
import type { CommandMeta, LogEvent } from './recorded';
import { KeyedMutex } from './keyed-mutex';

export type Decision<E, R> = { events: E[] } | { refusal: R };
export type Executed<S, E, R> = { state: S; events: E[] } | { state: S; refusal: R };

export interface StreamsOptions<S, E> {
  category: string;
  initial: S;
  /** Returns a new state and leaves the old one as it was. */
  evolve: (state: S, event: E) => S;
  /** How many streams are kept folded in memory. */
  cacheSize?: number;
}

interface Folded<S> {
  state: S;
  version: number;
  commandIds: Set<string>;
  changedAt: number;
}

const DEFAULT_CACHE_SIZE = 5000;

/** The streams of one category: the one way to run a command against them. */
export class Streams<S, E extends LogEvent> {
  private readonly cache: LRUCache<string, Folded<S>>;
  private readonly mutex = new KeyedMutex();
  private readonly waitingLoads = new Map<string, Promise<S>>();
  private readonly changes = new Listeners<[id: string, state: S, previous: S]>();

  constructor(
    private readonly log: EventLog,
    private readonly options: StreamsOptions<S, E>,
  ) {
    this.cache = new LRUCache({ max: options.cacheSize ?? DEFAULT_CACHE_SIZE });
  }

  /**
   * Resolves after the commit. `decide` may run more than once, and must not wait for this same stream.
   * A command id that the stream already holds succeeds with no events.
   */
  execute<R = never>(
    id: string,
    meta: CommandMeta,
    decide: (state: S) => Decision<E, R> | Promise<Decision<E, R>>,
  ): Promise<Executed<S, E, R>> {
    return this.mutex.run(id, async () => {
      const cached = this.cache.get(id);
      const folded = cached ?? this.unfolded();
      let mayBeStale = cached !== undefined;
      if (!cached) await this.catchUp(id, folded);

      for (; ; mayBeStale = false) {
        const decision = folded.commandIds.has(meta.commandId) ? { events: [] } : await decide(folded.state);
        if ('refusal' in decision || decision.events.length === 0) {
          // No append will test this answer against the log, and another node may have moved the stream.
          if (mayBeStale && (await this.catchUp(id, folded))) continue;
          return { state: folded.state, ...decision };
        }
        if (await this.commit(id, folded, meta, decision.events)) {
          return { state: folded.state, events: decision.events };
        }
        if (!(await this.catchUp(id, folded))) {
          // The log is behind the cache, as after a restore. The log is the truth.
          Object.assign(folded, this.unfolded());
          this.cache.delete(id);
          await this.catchUp(id, folded);
        }
      }
    });
  }

  /** Starts a stream without reading first. If it exists, nothing is written and its state is the result. */
  create(id: string, meta: CommandMeta, events: E[]): Promise<S> {
    return this.mutex.run(id, async () => {
      const folded = this.cache.get(id) ?? this.unfolded();
      const created = folded.version === 0 && (await this.commit(id, folded, meta, events));
      if (!created) await this.catchUp(id, folded);
      return folded.state;
    });
  }

  /** The state with everything committed so far. For an unknown id, the initial state. */
  load(id: string): Promise<S> {
    // A crowd that asks at once shares one read, and so doesn't keep the next command waiting.
    const waiting = this.waitingLoads.get(id);
    if (waiting && this.mutex.isLast(id, waiting)) return waiting;

    const mustWait = this.mutex.isBusy(id);
    const loading = this.mutex.run(id, async () => {
      this.waitingLoads.delete(id);
      const folded = this.cache.get(id) ?? this.unfolded();
      await this.catchUp(id, folded);
      return folded.state;
    });
    if (mustWait) this.waitingLoads.set(id, loading);
    return loading;
  }

  /** The cached state, which may be behind the log. */
  peek(id: string): S | undefined {
    return this.cache.get(id)?.state;
  }

  /** Frees the memory of a stream that is not expected to move again. */
  forget(id: string): void {
    this.cache.delete(id);
  }

  /** Frees each stream that has not moved for as many milliseconds as `keepFor` gives it. Gives the number that stay. */
  forgetUnused(keepFor: (id: string, state: S) => number): number {
    const now = performance.now();
    for (const [id, { state, changedAt }] of [...this.cache.entries()])
      if (now - changedAt >= keepFor(id, state) && !this.mutex.isBusy(id)) this.forget(id);
    return this.cache.size;
  }

  async history(id: string): Promise<E[]> {
    return (await this.log.readStream<E>(this.streamOf(id))).map(({ event }) => event);
  }

  /** When a stream enters the cache, `previous` is the initial state. */
  onChange(listener: (id: string, state: S, previous: S) => void): () => void {
    return this.changes.add(listener);
  }

  private streamOf(id: string): string {
    return `${this.options.category}:${id}`;
  }

  private unfolded(): Folded<S> {
    return { state: this.options.initial, version: 0, commandIds: new Set(), changedAt: 0 };
  }

  private fold(state: S, events: E[]): S {
    return events.reduce((before, event) => this.options.evolve(before, event), state);
  }

  private async commit(id: string, folded: Folded<S>, meta: CommandMeta, events: E[]): Promise<boolean> {
    // Folded first: an event that `evolve` throws on would make the stream unreadable for good.
    const state = this.fold(folded.state, events);
    const { commandId, actor } = meta;
    const stream = this.streamOf(id);
    const outcome = await this.log.append({
      stream,
      expectedVersion: folded.version,
      events,
      commandId,
      actor,
    });
    if (outcome === 'conflict') return false;
    folded.commandIds.add(commandId);
    this.advance(id, folded, state, events.length);
    return true;
  }

  /** Resolves to whether the log had anything new. */
  private async catchUp(id: string, folded: Folded<S>): Promise<boolean> {
    const missed = await this.log.readStream<E>(this.streamOf(id), folded.version);
    if (missed.length === 0) return false;
    const events = missed.map(({ event }) => event);
    const state = this.fold(folded.state, events);
    for (const { commandId } of missed) folded.commandIds.add(commandId);
    this.advance(id, folded, state, missed.length);
    return true;
  }

  private advance(id: string, folded: Folded<S>, state: S, eventCount: number): void {
    const previous = folded.state;
    folded.state = state;
    folded.version += eventCount;
    folded.changedAt = performance.now();
    this.cache.set(id, folded);
    this.changes.tell(id, state, previous);
  }
}
