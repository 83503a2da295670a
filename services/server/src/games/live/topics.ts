import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { LIMITS, message } from '@tradecraft/contracts';
import { authorityOf } from '@tradecraft/rules';
import { inBackground } from '../../platform/log';
import { Refusal } from '../../platform/refusal';
import { Signals } from '../../platform/signals';
import { Timers } from '../../platform/timers';
import { Traffic } from '../../platform/traffic';
import { actorIn } from '../actor';
import { GetGameState } from '../games.messages';
import type { Connection } from './connection';
import { encode } from './frames';
import { Rounds } from './rounds';

const TELL_AT_MOST_EVERY_MS = 250;

/** A topic carries no data, only "ask again", so anyone may subscribe and HTTP decides what they then get. */
@Injectable()
export class Topics {
  private readonly subscribers = new Map<string, Set<Connection>>();
  /** The topics that have changed, each for these people or for everyone. */
  private readonly untold = new Map<string, Set<string> | 'everyone'>();
  private readonly rounds: Rounds;

  constructor(
    private readonly queries: QueryBus,
    signals: Signals,
    timers: Timers,
    traffic: Traffic,
  ) {
    this.rounds = new Rounds(timers, traffic);
    const tellSoon = timers.throttle('Merging changes', TELL_AT_MOST_EVERY_MS, () => this.tell());
    const changed = (topic: string, people?: string[]) => {
      if (!this.subscribers.has(topic)) return;
      const concerned = this.untold.get(topic) ?? new Set();
      if (concerned !== 'everyone') people?.forEach((person) => concerned.add(person));
      this.untold.set(topic, people ? concerned : 'everyone');
      tellSoon();
    };
    signals.on('changed', (topic) => changed(topic));
    signals.on('changed-for-people', ({ topic, people }) => changed(topic, people));
    signals.on('changed-for-staff', ({ topic, game }) =>
      inBackground('Telling staff', this.tellStaff(topic, game)),
    );
    signals.on('reconnected', () => this.subscribers.forEach((_connections, topic) => changed(topic)));
  }

  subscribe(connection: Connection, topic: string): void {
    if (connection.topics.size >= LIMITS.topicsPerSocket && !connection.topics.has(topic)) {
      throw new Refusal(
        429,
        'too-many-topics',
        message('refusal.games.socket.tooManyTopics', { most: LIMITS.topicsPerSocket }),
      );
    }
    connection.topics.add(topic);
    this.subscribers.set(topic, (this.subscribers.get(topic) ?? new Set()).add(connection));
  }

  subscribersOf(topic: string): ReadonlySet<Connection> | undefined {
    return this.subscribers.get(topic);
  }

  unsubscribe(connection: Connection, topic: string): void {
    const connections = this.subscribers.get(topic);
    connection.topics.delete(topic);
    connections?.delete(connection);
    if (connections?.size === 0) this.subscribers.delete(topic);
  }

  /** Even "ask again" would show an operative that their spymaster has just done something in private. */
  private async tellStaff(topic: string, id: string): Promise<void> {
    const state = this.subscribers.has(topic) && (await this.queries.execute(new GetGameState(id)));
    if (!state) return;
    const frame = encode({ type: 'changed', topic });
    for (const connection of this.subscribers.get(topic) ?? []) {
      if (authorityOf(state.game, actorIn(state.game, connection.viewer))) connection.send(frame);
    }
  }

  private tell(): void {
    for (const [topic, people] of this.untold) {
      const subscribers = [...(this.subscribers.get(topic) ?? [])];
      this.rounds.add(
        topic,
        people === 'everyone'
          ? subscribers
          : subscribers.filter(({ viewer }) => viewer && people.has(viewer.id)),
      );
    }
    this.untold.clear();
  }
}
