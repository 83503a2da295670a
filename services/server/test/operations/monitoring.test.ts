import type { ServerStatus } from '@tradecraft/contracts';
import { eventually, openTable, startServer, type TestServer } from '@tradecraft/testing';
import { once } from 'node:events';

const METRICS_TOKEN = 'a-token-for-prometheus-to-send';
const MOST_ROUNDS = 100;

let server: TestServer;
beforeAll(async () => (server = await startServer({ env: { METRICS_TOKEN } })));
afterAll(() => server.stop());

const scrape = (token = METRICS_TOKEN) =>
  server.visitor.request('GET', '/metrics', undefined, { authorization: `Bearer ${token}` });

test('metrics take their token or an admin, and the token opens nothing else', async () => {
  const guest = await server.guest('Curious');
  expect((await server.visitor.request('GET', '/metrics')).status).toBe(401);
  expect((await scrape(`${METRICS_TOKEN}x`)).status).toBe(401);
  expect((await guest.request('GET', '/metrics')).status).toBe(403);
  expect(await (await server.admin()).get('/metrics')).toContain('tradecraft_database_up 1');
  expect((await scrape()).text).toContain('route="/api/v1/guests",status="200"} 1');

  const authorization = `Bearer ${METRICS_TOKEN}`;
  expect((await server.visitor.request('GET', '/admin/server', undefined, { authorization })).status).toBe(
    401,
  );
});

test('only an admin sees the server, rebuilds or takes a backup, and no backup while they play', async () => {
  const [guest, admin] = [await server.guest('Curious'), await server.admin()];
  for (const route of [
    'GET ',
    'GET /backup',
    'POST /rebuild',
    'POST /held-streams/retry',
    'POST /tasks/retry',
    'DELETE /failed-jobs',
  ]) {
    const [method = '', path] = route.split(' ');
    expect((await guest.request(method, `/admin/server${path}`)).status).toBe(403);
  }
  await openTable(server, { people: { 'red operative': admin } });
  expect((await admin.request('GET', '/admin/server/backup')).body.code).toBe('is-playing');
});

test('with no trusted proxy, forwarded headers are not believed', async () => {
  const { headers } = await server.visitor.request('GET', '/health', undefined, {
    'x-forwarded-proto': 'https',
  });
  expect(headers.get('strict-transport-security')).toBeNull();
});

test('a client that stops reading is dropped, while one that is sent as much plays on', async () => {
  const table = await openTable(server);
  const [slow, quick] = await Promise.all([server.visitor.connect(), server.visitor.connect()]);
  const sockets = async () =>
    (await (await server.admin()).get<ServerStatus>('/admin/server')).nodes[0]?.sockets;
  expect(await sockets()).toBe(2);
  slow.socket.pause();

  // Each watch is answered with a whole view, and the system's buffers take some megabytes before the server's fills.
  const watch = JSON.stringify({ type: 'watch', game: table.id });
  for (let round = 0; !(await scrape()).text.includes('slow_sockets_dropped_total 1'); round++) {
    expect(round).toBeLessThan(MOST_ROUNDS);
    // So that it isn't the heartbeat that drops it.
    slow.socket.pong();
    for (let sent = 0; sent < 100; sent++) {
      for (const { socket } of [slow, quick]) socket.send(watch);
      do await once(quick.socket, 'message');
      while (quick.received.at(-1)?.type === 'view');
    }
  }
  await eventually(async () => expect(await sockets()).toBe(1));
  slow.socket.terminate();

  const { version } = await table.play('ocean', 1, 0);
  await quick.waitForView((view) => view.version === version);
  expect(quick.received.filter(({ type }) => type === 'refused')).toEqual([]);
});
