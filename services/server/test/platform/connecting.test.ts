import type { ServerStatus } from '@tradecraft/contracts';
import {
  describeOnRealServices,
  eventually,
  freePort,
  openTable,
  runCli,
  startLocalPostgres,
  startServer,
  TestServer,
  type LocalService,
} from '@tradecraft/testing';
import { execFileSync } from 'node:child_process';
import { chmodSync, chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { waysToConnect } from '../../src/platform/database-url';
import { reachPostgres } from '../../src/platform/reach-postgres';
import { query } from '../operations/sql';

const NOBODY = 65534;

test("libpq's variables fill in what the URL leaves out", () => {
  const variables = { PGHOST: 'db', PGSSLMODE: 'require', PGOPTIONS: '-c jit=off' };
  expect(waysToConnect('postgres:///?dbname=league', variables)).toMatchObject([
    { host: 'db', database: 'league', options: '-c jit=off', ssl: { rejectUnauthorized: false } },
  ]);
  expect(waysToConnect('postgres://other/league?sslmode=disable', variables)).toMatchObject([
    { host: 'other', ssl: false },
  ]);
});

describeOnRealServices('DATABASE_URL', () => {
  const folder = mkdtempSync(join(tmpdir(), 'tradecraft-tls-'));
  const at = (name: string) => join(folder, name);
  let postgres: LocalService;
  let port: string;
  const urlOf = (role: string, parameters = '', host = '127.0.0.1') =>
    `postgres://${role}@${host}:${port}/${role}?${parameters}`;

  beforeAll(async () => {
    chmodSync(folder, 0o777);
    for (const name of ['own', 'other']) {
      const request = 'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=localhost';
      const files = ['-keyout', at(`${name}.key`), '-out', at(`${name}.crt`)];
      execFileSync('openssl', [...request.split(' '), ...files], { stdio: 'ignore' });
    }
    chmodSync(at('own.key'), 0o600);
    if (process.getuid?.() === 0) chownSync(at('own.key'), NOBODY, NOBODY);
    const rules = ['local all all trust', 'hostnossl all secure all reject', 'hostssl all plain all reject'];
    writeFileSync(at('hba'), [...rules, 'host all all all trust'].join('\n'));
    postgres = await startLocalPostgres({
      settings: [
        'ssl=on',
        `ssl_cert_file=${at('own.crt')}`,
        `ssl_key_file=${at('own.key')}`,
        `hba_file=${at('hba')}`,
        `unix_socket_directories=${folder}`,
      ],
    });
    port = new URL(postgres.url).port;
    for (const role of ['either', 'secure', 'plain', 'lowly']) {
      await query(postgres.url, `create role ${role} login`);
      await query(postgres.url, `create database ${role} ${role === 'lowly' ? '' : `owner ${role}`}`);
    }
  });
  afterAll(async () => {
    await postgres.stop();
    rmSync(folder, { recursive: true });
  });

  async function outcomeOf(url: string): Promise<string> {
    const client = new pg.Client((await reachPostgres(url)).settings);
    await client.connect();
    const how = `select case when ssl then 'TLS' when inet_client_addr() is null then 'socket' else 'plain' end as how
      from pg_stat_ssl where pid = pg_backend_pid()`;
    return (await client.query<{ how: string }>(how).finally(() => client.end())).rows[0]!.how;
  }

  test.each([
    ['either', '', 'TLS'],
    ['either', 'sslmode=disable', 'plain'],
    ['either', 'sslmode=allow', 'plain'],
    ['secure', 'sslmode=allow', 'TLS'],
    ['either', 'sslmode=prefer', 'TLS'],
    ['plain', 'sslmode=prefer', 'plain'],
    ['either', 'sslmode=require', 'TLS'],
    ['either', 'sslmode=no-verify', 'TLS'],
    ['either', 'sslmode=require&uselibpqcompat=true', 'TLS'],
    ['either', `sslmode=verify-ca&sslrootcert=${at('own.crt')}`, 'TLS'],
    ['secure', 'sslmode=disable', 'rejects connection'],
    ['plain', 'sslmode=require', 'rejects connection'],
    ['either', `sslmode=require&sslrootcert=${at('other.crt')}`, 'self-signed'],
    ['either', `sslmode=verify-ca&sslrootcert=${at('other.crt')}`, 'self-signed'],
    ['either', `sslmode=verify-full&sslrootcert=${at('own.crt')}`, 'does not match'],
    ['either', 'sslrootcert=system', 'self-signed'],
    ['either', 'sslmode=verify-ca', 'needs sslrootcert'],
    ['either', 'sslmode=always', 'sslmode must be'],
    ['either', `sslrootcert=${at('absent.crt')}`, 'no such file'],
  ])('the role %s with "%s" gets: %s', async (role, parameters, expected) => {
    const outcome = await outcomeOf(urlOf(role, parameters)).catch((error: Error) => error.message);
    if (/^(TLS|plain)$/.test(expected)) expect(outcome).toBe(expected);
    else expect(outcome).toContain(expected);
  });

  test('verify-full takes the name in the certificate, and a Unix socket is named in either way', async () => {
    const verified = urlOf('either', `sslmode=verify-full&sslrootcert=${at('own.crt')}`, 'localhost');
    expect(await outcomeOf(verified)).toBe('TLS');
    for (const url of [
      `postgresql:///either?host=${folder}&port=${port}&user=either`,
      `postgresql://either@/either?host=${folder}&port=${port}&sslmode=require`,
      urlOf('either', '', encodeURIComponent(folder)),
    ])
      expect(await outcomeOf(url)).toBe('socket');
  });

  test('the pool, the listener and the queue share the TLS and the options, within ten connections', async () => {
    const superuser = new URL('secure', postgres.url).href;
    await query(
      superuser,
      'create schema league authorization secure; alter role secure connection limit 10',
    );
    const DATABASE_URL = urlOf('secure', 'sslmode=require&options=-c%20search_path%3Dleague');
    const server = await startServer({ storage: { DATABASE_URL } });
    try {
      await Promise.all([1, 2, 3].map(async () => (await openTable(server)).play('ocean', 1, 24)));
      const status = await (await server.admin()).get<ServerStatus>('/admin/server');
      expect(status).toMatchObject({ queue: 'postgres', failedJobs: [], databaseFault: null });
      const used = `select from league.boards where status = 'finished' and exists (select from bullmq.event)`;
      await eventually(async () => expect(await query(superuser, used)).toHaveLength(3));
      expect(server.output).not.toContain('The job queue fails');
      expect(await server.shutDown()).toBe(0);
    } finally {
      await server.stop();
    }
  });

  test('a role with too few connections, or no right to make a schema, gets one line', async () => {
    const env = { DATABASE_URL: urlOf('lowly'), PORT: `${await freePort()}` };
    const superuser = new URL('lowly', postgres.url).href;
    await query(superuser, 'grant create on schema public to lowly; alter role lowly connection limit 2');
    expect(runCli(['serve'], { env })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(
        /^Postgres allows this role 2 connections, and Tradecraft needs 10.*\n$/,
      ) as string,
    });
    await query(superuser, 'alter role lowly connection limit -1');
    expect(runCli(['serve'], { env })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^The job queue's schema .* Grant its role CREATE .*\n$/) as string,
    });
  });

  test('a start that finds no connection free says so, obeys SIGTERM, and otherwise waits for one', async () => {
    await query(postgres.url, 'alter role either connection limit 10');
    const others = Array.from({ length: 10 }, () => new pg.Client(urlOf('either')));
    await Promise.all(others.map((client) => client.connect()));
    const env = { DATABASE_URL: urlOf('either'), PORT: `${await freePort()}` };
    const [impatient, patient] = [new TestServer(env, ['serve']), new TestServer(env, ['serve'])];
    const waiting = (server: TestServer) =>
      eventually(() => expect(server.output).toMatch(/Waiting .* too many connections/), { timeout: 90_000 });
    try {
      impatient.start().catch(() => {});
      await waiting(impatient);
      expect(await impatient.shutDown()).toBe(0);

      const starting = patient.start();
      await waiting(patient);
      await Promise.all(others.map((client) => client.end()));
      await starting;
      expect((await patient.visitor.request('GET', '/health')).status).toBe(200);
    } finally {
      await Promise.all([impatient.kill(), patient.kill()]);
    }
  });
});
