import { matcher } from '@tradecraft/contracts';
import { startEmbeddedPostgres } from '@tradecraft/embedded-postgres';
import { createDatabase, describeOnRealServices } from '@tradecraft/testing';
import { sql } from 'kysely';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Database } from '../../src/platform/database';
import { contains } from '../../src/platform/search';

const FINDS: Record<string, string[]> = {
  bjorn: ['Björn', 'BJØRN'],
  Bjørn: ['Björn', 'BJØRN'],
  cafe: ['Café', 'Cafe\u0301 Noir'],
  CAFÉ: ['Café', 'Cafe\u0301 Noir'],
  strasse: ['Straße'],
  lodz: ['Łódź'],
  aegir: ['Ægir'],
  isik: ['Işık', 'İŞIK'],
  οδυσσευς: ['ΟΔΥΣΣΕΥΣ', 'Οδυσσεύς'],
  петр: ['ПЁТР'],
  김: ['김민준'],
  "o'neil": ['O’Neil'],
  owls: ['Ｏｗｌｓ'],
  '👩‍🚀': ['Crew 👩‍🚀'],
  '%': ['100% (a_b)'],
  '(a_': ['100% (a_b)'],
  'b.orn': [],
};
const NAMES = [...new Set(Object.values(FINDS).flat())];

const eachSearch = async (find: (search: string) => Promise<string[]> | string[]) =>
  Object.fromEntries(
    await Promise.all(Object.keys(FINDS).map(async (search) => [search, await find(search)])),
  );

async function foundIn(url: string) {
  const db = new Database(url);
  return eachSearch(async (search) => {
    const query = sql<{
      name: string;
    }>`select name from unnest(${NAMES}::text[]) as name where ${contains('name', search)}`;
    return (await query.execute(db)).rows.map(({ name }) => name);
  }).finally(() => db.destroy());
}

test('a search in memory is blind to case and accents', async () => {
  expect(await eachSearch((search) => NAMES.filter((name) => matcher(search)(name)))).toEqual(FINDS);
});

test('the embedded database finds the same', async () => {
  const postgres = await startEmbeddedPostgres({ dataDir: mkdtempSync(join(tmpdir(), 'tradecraft-')) });
  expect(await foundIn(postgres.connectionString).finally(() => postgres.stop())).toEqual(FINDS);
});

describeOnRealServices('real Postgres', () => {
  test('finds the same', async () => {
    expect(await foundIn(await createDatabase())).toEqual(FINDS);
  });
});
