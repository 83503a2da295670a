// A stand-in for the server: starts the database, prints its address, and writes a last row on Ctrl-C.
import pg from 'pg';
import { startEmbeddedPostgres } from '../index';

const database = await startEmbeddedPostgres({ dataDir: process.argv[2] });
process.on('SIGINT', async () => {
  const client = new pg.Client(database.connectionString);
  await client.connect();
  await client.query('create table goodbye as select 1 as n');
  await client.end();
  await database.stop();
});
console.log(database.connectionString);
