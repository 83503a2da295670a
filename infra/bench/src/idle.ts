// What a server costs with nobody connected.
import { openTable, startServer } from '@tradecraft/testing';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { withServices, type Services } from './services';
import { processesOf, TICKS_A_SECOND, usageOf } from './usage';

const SETTLE_SECONDS = 15;
const MINUTES = Number(process.argv[2] ?? 3);

/** Or a new Postgres would be counted writing out its own creation, and the migrations. */
async function flushSetUp(url: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  for (const statement of ['vacuum analyze', 'checkpoint']) await client.query(statement);
  await client.end();
}

async function measure(services: Services, setUp: string, storage: Record<string, string>) {
  const server = await services.keep(startServer({ storage }));
  await (await openTable(server)).play('ocean', 1, 24);
  await openTable(server);
  const processes = await processesOf(server);
  if (storage.DATABASE_URL) await flushSetUp(storage.DATABASE_URL);
  await sleep(SETTLE_SECONDS * 1000);

  const rows = [];
  for (let minute = 1; minute <= MINUTES; minute++) {
    const before = processes.map(usageOf);
    await sleep(60_000);
    const after = processes.map(usageOf);
    const spent = (what: keyof (typeof after)[number]) =>
      after.map((usage, index) => usage[what] - (before[index]?.[what] ?? 0));
    const kilobytes = (bytes: number[]) => bytes.map((count) => Math.round(count / 1000)).join(' + ');
    rows.push({
      setUp,
      minute,
      '% of a core': spent('ticks')
        .map((ticks) => ((100 * ticks) / TICKS_A_SECOND / 60).toFixed(2))
        .join(' + '),
      'kB to disk': kilobytes(spent('toDisk')),
      'kB to files and sockets': kilobytes(spent('toAnywhere')),
    });
  }
  return rows;
}

const figures = await withServices(async (services) =>
  Promise.all([
    measure(services, 'embedded', {}),
    measure(services, 'server + Postgres + Redis', await services.storage('idle')),
  ]),
);
console.table(figures.flat());
