import { PGlite } from '@electric-sql/pglite';
import { Backend } from '../child/backend';
import { keepHouse } from '../child/housekeeping';

test('housekeeping frees dead rows, gathers statistics and makes a checkpoint, unless little has been written', async () => {
  const database = await PGlite.create();
  const backend = new Backend(database);
  const value = (sql) => backend.query(sql)[0][0];
  const checkpoint = () => value('select checkpoint_lsn from pg_control_checkpoint()');
  backend.query('create table jobs as select generate_series(1, 60000) as n');
  backend.query('delete from jobs where n > 100');
  const before = checkpoint();

  keepHouse(backend);

  expect(value("select pg_relation_size('jobs')")).toBe('8192');
  expect(value("select count(*) from pg_stats where tablename = 'jobs'")).toBe('1');
  expect(checkpoint()).not.toBe(before);

  const tidied = checkpoint();
  backend.query('delete from jobs');
  keepHouse(backend);
  expect(checkpoint()).toBe(tidied);
  await database.close();
});
