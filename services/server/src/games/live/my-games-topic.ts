import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { Database } from '../../platform/database';
import { Signals } from '../../platform/signals';
import { Timers } from '../../platform/timers';
import { encode } from './frames';
import { Topics } from './topics';

declare module '../../platform/signals' {
  interface SignalKinds {
    /** This game's row shows a new public event. */
    'board-changed': string;
  }
}

const TOPIC = 'my-games';
const TELL_AT_MOST_EVERY_MS = 250;

/** On the topic `my-games`, each subscriber hears only of the games on their own list. */
@Injectable()
export class MyGamesTopic {
  private readonly untold = new Set<string>();

  constructor(
    private readonly db: Database,
    private readonly topics: Topics,
    signals: Signals,
    timers: Timers,
  ) {
    const tellSoon = timers.throttle('Telling players of their games', TELL_AT_MOST_EVERY_MS, () =>
      this.tell(),
    );
    signals.on('board-changed', (game) => {
      if (!topics.subscribersOf(TOPIC)) return;
      this.untold.add(game);
      tellSoon();
    });
  }

  private async tell(): Promise<void> {
    const games = [...this.untold];
    this.untold.clear();
    const connections = [...(this.topics.subscribersOf(TOPIC) ?? [])];
    const people = connections.flatMap(({ viewer }) => viewer?.id ?? []);
    const rows = await this.db
      .selectFrom('board_people')
      .select('person')
      .where(sql<boolean>`person = any(${people}::uuid[]) and game = any(${games}::uuid[])`)
      .execute();
    const concerned = new Set(rows.map(({ person }) => person));
    const frame = encode({ type: 'changed', topic: TOPIC });
    for (const connection of connections)
      if (connection.viewer && concerned.has(connection.viewer.id)) connection.send(frame);
  }
}
