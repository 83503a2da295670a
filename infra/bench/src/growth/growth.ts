import { runCli } from '@tradecraft/testing';
import { randomInt } from 'node:crypto';
import pg from 'pg';
import { mapValues, median, millisecondsFor, rounded } from '../figures';
import { startFloor } from '../floor/floor';
import { startOurs, type Ours } from '../ours/ours';
import { runPass } from '../pass';
import type { Services } from '../services';
import { copySeason } from './copies';
import { GAMES_A_SEASON, playSeason } from './season';

const ROUNDS = 12;
const REQUESTS_A_ROUND = 25;

const anyOf = (items: string[]) => items[randomInt(items.length)] as string;

async function timeRebuild(storage: Record<string, string>): Promise<number> {
  const began = performance.now();
  const { status, stderr } = runCli(['rebuild'], { env: storage });
  if (status !== 0) throw new Error(`The rebuild failed: ${stderr}`);
  const seconds = (performance.now() - began) / 1000;

  // What autovacuum would do within a minute, and must not do in the middle of a timing.
  const db = new pg.Pool({ connectionString: storage.DATABASE_URL });
  for (const statement of ['vacuum analyze', 'checkpoint']) await db.query(statement);
  await db.end();
  return seconds;
}

/** Each gives the median milliseconds of one round. */
async function probesOf(ours: Ours) {
  const column = async (query: string) =>
    (await ours.db.query<{ id: string }>(query)).rows.map(({ id }) => id);
  const games = await column('select id from boards');
  // As many at either size, so that both servers have the same share of them in memory.
  const tournaments = await column('select id from tournaments order by id limit 40');
  const words = await column(
    `select json_array_elements(game -> 'cards') ->> 'word' as id from boards limit 2500`,
  );

  const reading = (path: () => string) => async () => {
    const times = [];
    for (let request = 0; request < REQUESTS_A_ROUND; request++)
      times.push(await millisecondsFor(() => ours.server.visitor.get(path())));
    return median(times);
  };
  return {
    move: async () => (await runPass(ours, 1, 3)).p50,
    replay: reading(() => `/games/${anyOf(games)}/replay`),
    archive: reading(() => '/archive'),
    archiveByWord: reading(() => `/archive?word=${encodeURIComponent(anyOf(words))}`),
    standings: reading(() => `/tournaments/${anyOf(tournaments)}/stages/1`),
    leaderboard: reading(() => '/leaderboards?role=team'),
  };
}

export async function measureGrowth(services: Services, games: number) {
  console.error('Playing a season');
  const first = await services.keep(startOurs(await services.storage('season')));
  await playSeason(first);
  await first.stop();

  const floor = await services.keep(startFloor(await services.database('floor')));
  const passes = [];
  for (let round = 0; round < 5; round++) passes.push((await runPass(floor, 50, 8)).movesPerSecond);
  const floorMovesPerSecond = median(passes);

  async function store(name: string, copies: number) {
    const storage = await services.storage(name, 'season');
    const events = await copySeason(storage.DATABASE_URL as string, copies);
    console.error(`Rebuilding from ${events} events`);
    const perSecond = events / (await timeRebuild(storage));
    const rebuild = {
      eventsPerSecond: rounded(perSecond),
      vsFloor: rounded(perSecond / floorMovesPerSecond),
    };
    return { storage, figures: { games: copies * GAMES_A_SEASON, events, rebuild } };
  }
  const copies = Math.ceil(games / 10 / GAMES_A_SEASON);
  const [small, large] = [await store('small', copies), await store('large', copies * 10)];
  const onSmall = await probesOf(await services.keep(startOurs(small.storage)));
  const onLarge = await probesOf(await services.keep(startOurs(large.storage)));

  const times = mapValues(onSmall, (): [small: number, large: number][] => []);
  for (let round = 0; round < ROUNDS; round++) {
    console.error(`Timing, round ${round + 1} of ${ROUNDS}`);
    for (const name of Object.keys(times) as (keyof typeof times)[])
      times[name].push([await onSmall[name](), await onLarge[name]()]);
  }
  const timings = mapValues(times, (pairs) => ({
    smallMs: median(pairs.map(([before]) => before)),
    largeMs: median(pairs.map(([, after]) => after)),
    ratio: median(pairs.map(([before, after]) => after / before)),
  }));
  return { small: small.figures, large: large.figures, floorMovesPerSecond, timings };
}
