import { findEmbeddedPostgres } from '@tradecraft/embedded-postgres';
import { startServer, type TestServer } from '@tradecraft/testing';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Contender, Lane } from '../contender';
import { finishWith } from '../raw-socket';
import { Crew } from './crew';

export interface Ours extends Contender {
  server: TestServer;
  db: pg.Pool;
  settle(): Promise<void>;
}

/** As `npm start` and the image give it. */
const NODE_FLAGS = '--max-semi-space-size=64';

/** The built product in one process, with everything on but rate limits. `{}` is the embedded default. */
export async function startOurs(storage: Record<string, string>): Promise<Ours> {
  const server = await startServer({ storage, env: { NODE_OPTIONS: NODE_FLAGS } });
  const connectionString =
    storage.DATABASE_URL ?? (await findEmbeddedPostgres({ dataDir: server.env.DATA_DIR as string }));
  const db = new pg.Pool({ connectionString, max: 2 });

  async function prepareLane(games: number): Promise<Lane> {
    const crew = await Crew.gather(server);
    const moves: Lane['moves'] = [];
    for (let game = 0; game < games; game++) moves.push(...(await crew.deal()).moves);
    return { moves, finish: () => finishWith(crew.sockets) };
  }

  async function settle(): Promise<void> {
    const behind = 'select halt_error from checkpoints where position < (select position from event_counter)';
    for (;;) {
      const { rows } = await db.query<{ halt_error: string | null }>(behind);
      const halted = rows.find(({ halt_error }) => halt_error);
      if (halted) throw new Error(`A follower halted: ${halted.halt_error}`);
      if (rows.length === 0) return;
      await sleep(20);
    }
  }

  async function stop(): Promise<void> {
    if (!db.ended) await db.end();
    await server.stop();
  }
  return { server, db, prepareLane, settle, stop };
}
