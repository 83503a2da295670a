import { eventually, openTable } from '@tradecraft/testing';
import { Redis } from 'ioredis';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Club } from '../leagues/club';
import { playSeason } from '../operations/season/season';
import { Cluster } from './cluster';
import { LiveGame } from './live-game';
import { LiveSwiss } from './live-swiss';

const GAMES = 3;
const KEPT_FOR_AFTERWARDS = 6;
const SHORT_CLOCK_SECONDS = 12;

let cluster: Cluster;
let club: Club;
let games: LiveGame[] = [];

beforeAll(async () => {
  cluster = await Cluster.start();
  ({ club } = await playSeason(cluster.apis[0]));
});
afterEach(() => games.splice(0).forEach((game) => game.close()));
afterAll(() => cluster.stop());

/** Plays games and a tournament before, during and after the fault, and then checks all that must hold. */
async function survives(fault: () => Promise<unknown>, paceMs = 150): Promise<void> {
  games = await Promise.all(Array.from({ length: GAMES }, () => LiveGame.open(cluster)));
  const playing = [...games];
  const swiss = await LiveSwiss.open(cluster, club);
  await Promise.all(playing.map((game) => game.move()));

  let isOver = false;
  const pause = (times = 1) => sleep(isOver ? 0 : paceMs * times);
  const faulting = sleep(2 * paceMs)
    .then(fault)
    .finally(() => (isOver = true));
  const play = async (game: LiveGame) => {
    while (game.movesLeft > KEPT_FOR_AFTERWARDS) await pause().then(() => game.move());
    await faulting;
    while (game.movesLeft > 0) await game.move();
  };
  await Promise.all([faulting, swiss.run(() => pause(2)), ...playing.map(play)]);

  for (const game of games) {
    await game.untilAllAreShown();
    await game.expectEachMoveOnceAndNoTimeout();
    await game.abandon();
  }
  await swiss.expectEachRoundPairedOnce();
  await swiss.expectItsGameRatedOnce();
  for (const { visitor } of cluster.apis) await eventually(() => visitor.get('/health'));
  await cluster.expectReadModelsToEqualARebuild();
}

/** An operative is thinking when everything stops, for longer than their clock. Their guess must still count. */
async function outlastingAClock(outage: (lasting: () => Promise<void>) => Promise<unknown>): Promise<void> {
  const game = await LiveGame.open(cluster, { guessSeconds: SHORT_CLOCK_SECONDS });
  games.push(game);
  await game.move();
  let moving: Promise<void> | undefined;
  const lasting = () => {
    moving = game.move().then(() => game.move());
    moving.catch(() => {});
    return sleep((SHORT_CLOCK_SECONDS + 1) * 1000);
  };
  await outage(lasting);
  await moving;
  expect(game.movesLeft).toBe(44);
}

/** Called before the database is back, so no answer can have waited for it. */
const expectRefusalsMeanwhile = () =>
  eventually(() => {
    const counts = games.at(-1)?.players.map((player) => player.toldToTryAgain) ?? [];
    expect(Math.max(...counts)).toBeGreaterThan(10);
  });

test('an api node is killed', () =>
  survives(async () => {
    await cluster.apis[1].kill();
    await cluster.apis[1].start();
  }));

test('a worker is killed in the middle of a batch', () =>
  survives(() =>
    cluster.holding('spymaster_views', async () => {
      await openTable(cluster.apis[0]);
      const worker = await cluster.waitingFor('spymaster_views');
      expect(cluster.workers).toContain(worker);
      await worker.kill();
      await worker.start();
    }),
  ));

test('Redis is killed, flushed and restarted', () =>
  survives(async () => {
    await cluster.redis.crash();
    const table = await openTable(cluster.apis[1]);
    await table.play('ocean', 1, 24);
    const listed = 'select status from boards where id = $1';
    await eventually(async () =>
      expect(await cluster.query(listed, [table.id])).toEqual([{ status: 'finished' }]),
    );
    expect((await cluster.status()).failedJobs).toBeNull();

    await cluster.redis.restart();
    await eventually(async () => expect((await cluster.status()).failedJobs).not.toBeNull());
    const redis = new Redis(cluster.redis.url);
    await redis.flushall().finally(() => redis.disconnect());
    await sleep(1000);
    await cluster.redis.restart();
  }, 300));

test('Postgres crashes and restarts', async () => {
  await survives(() =>
    outlastingAClock(async (lasting) => {
      await cluster.postgres.crash();
      const { visitor } = cluster.apis[0];
      expect((await visitor.request('GET', '/health')).body.code).toBe('try-again');
      expect((await visitor.request('GET', '/health/live')).status).toBe(200);
      await lasting();
      await expectRefusalsMeanwhile();
      await cluster.postgres.restart();
    }),
  );
});

test('Postgres stops answering, and commands are still told to try again', async () => {
  await survives(() =>
    outlastingAClock((lasting) =>
      cluster.whilePostgresIsFrozen(async () => {
        await lasting();
        await expectRefusalsMeanwhile();
      }),
    ),
  );
});

test('the LISTEN connections are cut', () =>
  survives(async () => {
    const listeners = `from pg_stat_activity where application_name = 'tradecraft-signals'`;
    for (let cuts = 0; cuts < 3; cuts++) {
      await eventually(async () => expect(await cluster.query(`select ${listeners}`)).toHaveLength(4));
      await cluster.query(`select pg_terminate_backend(pid) ${listeners}`);
      await sleep(500);
    }
  }));

test('everything is restarted in turn', async () => {
  await survives(async () => {
    for (const node of cluster.nodes) {
      expect(await node.shutDown()).toBe(0);
      await node.start();
    }
    await cluster.redis.restart();
    await cluster.postgres.restart();
  }, 600);
  for (const { closeCodes } of games.flatMap(({ players }) => players)) expect(closeCodes).toContain(1001);
});

test('every node is killed at once', () =>
  survives(() =>
    outlastingAClock(async (lasting) => {
      await Promise.all(cluster.nodes.map((node) => node.kill()));
      await lasting();
      await Promise.all(cluster.apis.map((node) => node.start()));
      await Promise.all(cluster.workers.map((node) => node.start()));
    }),
  ));

test('a node that is told to stop takes nothing new, answers what it has, and then closes its sockets', async () => {
  const [, node] = cluster.apis;
  const table = await openTable(node);
  const other = await openTable(node);
  const socket = await table.person('red spymaster').connect();
  const clue = { type: 'give-clue', turn: 1, word: 'ocean', count: 1 };
  let ending: Promise<unknown[]> | undefined;

  await cluster.holding('event_counter', async () => {
    const overHttp = other.attempt('red spymaster', clue);
    await cluster.waitingFor('event_counter');
    const overSocket = socket.ask({
      type: 'command',
      game: table.id,
      command: { commandId: randomUUID(), ...clue },
    });
    await socket.ask({ type: 'ping' });
    ending = Promise.all([overHttp, overSocket, socket.closed, node.shutDown()]);
    await eventually(async () => expect((await node.visitor.request('GET', '/health')).status).toBe(503));
  });
  expect(await ending).toMatchObject([{ status: 200 }, { type: 'ok' }, 1001, 0]);
  await node.start();
});

test('an event that a projection cannot handle halts it with an alert, and is never skipped', async () => {
  await cluster.query(
    `alter table boards add constraint no_duet check (game ->> 'mode' <> 'duet') not valid`,
  );
  const poison = await openTable(cluster.apis[0], { mode: 'duet' });
  const later = await openTable(cluster.apis[1]);
  const stored = () => cluster.query('select id from boards where id = any($1)', [[poison.id, later.id]]);

  await eventually(async () => {
    const boards = (await cluster.status()).followers.find(({ name }) => name === 'boards');
    expect(boards?.halt?.error).toContain('no_duet');
    expect(cluster.workers.map(({ output }) => output).join()).toContain('"alert":"follower-halted"');
  });
  expect(await cluster.admin.get('/metrics')).toContain('tradecraft_follower_halted{follower="boards"} 1');
  expect((await later.play('ocean', 1, 24)).status).toBe('finished');
  expect(await stored()).toEqual([]);

  await cluster.query('alter table boards drop constraint no_duet');
  await eventually(async () => expect(await stored()).toHaveLength(2));
  await cluster.expectReadModelsToEqualARebuild();
});

test('every node is listed, and a worker answers probes and nothing else', async () => {
  await eventually(async () => {
    const roles = (await cluster.status()).nodes.map(({ role }) => role);
    expect(roles.sort()).toEqual(['api', 'api', 'worker', 'worker']);
  });
  const worker = cluster.admin.at(`http://127.0.0.1:${cluster.workers[0].env.WORKER_PORT}`);
  expect((await worker.request('GET', '/health')).status).toBe(200);
  expect((await worker.request('GET', '/games')).status).toBe(404);
  await expect(worker.connect()).rejects.toThrow('404');
});
