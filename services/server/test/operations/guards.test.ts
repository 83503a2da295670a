import { LIMITS, type GameView, type Link } from '@tradecraft/contracts';
import {
  Client,
  describeOnRealServices,
  eventually,
  openTable,
  startServer,
  storageEnv,
  type TestServer,
} from '@tradecraft/testing';
import { randomUUID } from 'node:crypto';

const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, n) => make(n));
const from = (address: string) => ({ 'x-forwarded-for': address });

/** Repeats a request until it is refused for its rate, and gives how many went through. */
async function untilLimited(most: number, send: () => Promise<{ status: number }>): Promise<number> {
  for (let sent = 0; sent <= most; sent++) if ((await send()).status === 429) return sent;
  throw new Error(`None of ${most} was refused`);
}

const statusesOf = async (answers: Promise<{ status: number }>[]) =>
  (await Promise.all(answers)).map(({ status }) => status);

describeOnRealServices('two nodes behind a proxy, with rate limits on', () => {
  let one: TestServer;
  let two: TestServer;

  beforeAll(async () => {
    const env = { RATE_LIMITS: 'on', TRUSTED_PROXIES: 'loopback', LOG_LEVEL: 'debug' };
    const storage = await storageEnv();
    [one, two] = await Promise.all([
      startServer({ storage, env }),
      startServer({ storage, env: { ...env, MAX_SOCKETS: '5' } }),
    ]);
  });
  afterAll(() => Promise.all([one.stop(), two.stop()]));

  test('200 people at one address all get in, connect and act; a flood from there is stopped on both nodes', async () => {
    const venue = from('203.0.113.1');
    const join = (node: TestServer, address = venue) =>
      node.visitor.request<{ token: string; person: Client }>('POST', '/guests', { name: 'Guest' }, address);
    const people = (await Promise.all(times(200, () => join(one)))).map(
      ({ body }) => new Client(one.url, body),
    );
    const sockets = await Promise.all(people.map((person) => person.connect(venue)));
    const games = await Promise.all(
      people.map((person) => person.request<GameView>('POST', '/games', { mode: 'classic' }, venue)),
    );
    const answers = await Promise.all(
      sockets.map((socket, n) => {
        const command = { commandId: randomUUID(), type: 'take-seat', team: 'red', role: 'operative' };
        return socket.ask({ type: 'command', game: games[n]?.body.id, command });
      }),
    );
    expect(answers.filter(({ type }) => type === 'ok')).toHaveLength(200);
    await Promise.all(sockets.map((socket) => socket.close()));

    expect(await untilLimited(490, () => join(two))).toBeGreaterThanOrEqual(400);
    await untilLimited(90, () => join(one));
    expect((await join(one, from('203.0.113.2'))).status).toBe(200);
  });

  test('guesses at a password are counted across nodes, and do not lock its owner out', async () => {
    const account = { email: 'ada@example.org', password: 'the right password' };
    await one.visitor.post('/accounts', { name: 'Ada', ...account });
    const guess = (node: TestServer) =>
      node.visitor.request('POST', '/sessions', { ...account, password: 'wrong' }, from('203.0.113.3'));

    expect(await untilLimited(12, () => guess(one))).toBe(10);
    await untilLimited(3, () => guess(two));
    const { body, headers } = await guess(two);
    expect(body.code).toBe('rate-limited');
    expect(Number(headers.get('retry-after'))).toBeGreaterThan(0);
    expect((await two.visitor.request('POST', '/sessions', account, from('203.0.113.4'))).status).toBe(200);
  });

  test('commands share one allowance over socket and HTTP and across nodes, and chat has its own', async () => {
    const table = await openTable(one);
    const noisy = table.person('red operative');
    const socket = await noisy.connect();
    const pass = () => ({ commandId: randomUUID(), type: 'pass', turn: 1 });
    const answers = await Promise.all(
      times(200, () => socket.ask({ type: 'command', game: table.id, command: pass() })),
    );
    // An allowance fills again as time goes by, so the tests send in bursts and look for any refusal.
    const codes = answers.map((answer) => answer.type === 'refused' && answer.code);
    expect(codes.slice(0, 95)).toEqual(times(95, () => 'wrong-phase'));
    expect(codes).toContain('rate-limited');
    const overHttp = times(90, () =>
      noisy.at(two.url).request('POST', `/games/${table.id}/commands`, pass()),
    );
    expect(await statusesOf(overHttp)).toContain(429);

    const line = () => ({ id: randomUUID(), channel: 'table', text: 'hello' });
    const said = await untilLimited(40, () => noisy.request('POST', `/games/${table.id}/chat`, line()));
    expect(said).toBeGreaterThanOrEqual(20);
    expect((await table.play('ocean', 1)).turn?.phase).toBe('guess');
    await socket.close();
  });

  test('other changes have an allowance too', async () => {
    const person = await one.guest('Busy');
    const statuses = await statusesOf(times(320, () => person.request('PATCH', '/me', { name: '' })));
    expect(statuses.filter((status) => status === 400).length).toBeGreaterThanOrEqual(240);
    expect(statuses).toContain(429);
  });

  test('a socket that floods is dropped, and one that sends a huge frame is closed', async () => {
    const [flooding, huge] = await Promise.all([one.visitor.connect(), one.visitor.connect()]);
    times(3000, () => flooding.socket.send('{"type":"ping"}'));
    huge.socket.send('x'.repeat(LIMITS.frameBytes + 1));
    expect(await flooding.closed).toBe(1006);
    expect(await huge.closed).toBe(1009);
  });

  test('sockets are limited for a person and for a node, and a closed one frees its place', async () => {
    const person = await one.guest('Many tabs');
    const own = await Promise.all(times(LIMITS.socketsPerPerson, () => person.connect()));
    await expect(person.connect()).rejects.toThrow('429');
    const all = await Promise.all(times(5, () => two.visitor.connect()));
    await expect(two.visitor.connect()).rejects.toThrow('503');

    await Promise.all([...own, ...all].map((socket) => socket.close()));
    for (const caller of [person, two.visitor]) await (await eventually(() => caller.connect())).close();
  });

  test('a body that is too large or too deep is refused with its limit', async () => {
    const post = (name: unknown) => one.visitor.request('POST', '/guests', { name });
    expect((await post('x'.repeat(LIMITS.bodyBytes))).body.detail).toContain('65,536 bytes');
    expect((await post(JSON.parse('['.repeat(99) + ']'.repeat(99)))).body.detail).toContain('16 levels');
  });

  test('another site can neither change anything nor open a socket', async () => {
    const person = await one.guest('Careful');
    for (const origin of ['https://elsewhere.example', 'null']) {
      const answer = await person.request('PATCH', '/me', { name: 'Changed' }, { origin });
      expect(answer.body.code).toBe('bad-origin');
      await expect(person.connect({ origin })).rejects.toThrow('403');
    }
    expect((await person.request('PATCH', '/me', { name: 'Mine' }, { origin: one.url })).status).toBe(200);
  });

  test('signing out on one node closes that session’s sockets on another, and no others', async () => {
    const person = await one.guest('Leaving');
    const otherSession = await person.enter('/me/tokens', {});
    const [revoked, kept] = await Promise.all([
      person.at(two.url).connect(),
      otherSession.at(two.url).connect(),
    ]);
    await person.call('DELETE', '/sessions/current');
    expect(await revoked.closed).toBe(4401);
    expect(await kept.ask({ type: 'ping' })).toMatchObject({ type: 'pong' });
    await kept.close();
  });

  test('answers carry security headers, and insist on HTTPS only where it is in use', async () => {
    const { headers } = await one.visitor.request('GET', '/health');
    expect(headers.get('content-security-policy')).toContain("script-src 'self';");
    expect(headers.get('content-security-policy')).not.toContain('upgrade');
    expect(headers.get('x-content-type-options')).toBe('nosniff');
    expect(headers.get('strict-transport-security')).toBeNull();
    const proxied = await one.visitor.request('GET', '/health', undefined, { 'x-forwarded-proto': 'https' });
    expect(proxied.headers.get('strict-transport-security')).toContain('max-age');
  });

  test('the log names each request, and holds no token, password or key', async () => {
    const table = await openTable(one);
    await table.play('ocean', 1, 0);
    const password = 'a password to look for';
    const person = await one.visitor.enter('/accounts', { name: 'Ben', email: 'ben@example.org', password });
    const link = (await person.post<Link>('/me/device-links')).path.split('#')[1];
    await one.visitor.post('/links/redeem', { token: link });
    await person.request('GET', `/nowhere/${person.token}?token=${person.token}`);
    await person.request('PUT', '/me/password', { current: password, password: 7 });

    await eventually(() => expect(one.output).toContain('"route":"/api/v1/me/password","status":400'));
    const tokens = [person, ...Object.values(table.people)].map(({ token }) => token);
    for (const secret of [...tokens, link, password, 'ben@example.org', 'assassin', 'bystander'])
      expect(one.output + two.output).not.toContain(secret);
  });
});
