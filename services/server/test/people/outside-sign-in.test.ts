import type { GameView, Me, MySignIn, OutsideOutcome, PersonalData, Session } from '@tradecraft/contracts';
import {
  Client,
  freePort,
  type IdentityProvider,
  openTable,
  startIdentityProvider,
  startServer,
  type TestServer,
} from '@tradecraft/testing';

const password = 'a long enough password';

let outside: IdentityProvider;
let server: TestServer;
beforeAll(async () => {
  outside = await startIdentityProvider();
  server = await startServer({ env: outside.env });
});
afterAll(() => Promise.all([server.stop(), outside.stop()]));

/** Goes to the provider, and gives what a browser comes back with. */
async function visit(who: Client, provider = 'oidc') {
  const started = await who.request<{ url: string }>('POST', '/outside-sign-ins', {
    provider,
    next: '/leagues',
  });
  const back = await outside.authorise(started.body.url);
  expect(back.origin + back.pathname).toBe(`${server.url}/signed-in`);
  const cookie = started.headers.getSetCookie()[0]?.split(';')[0];
  return { body: Object.fromEntries(back.searchParams), headers: { cookie } };
}

async function comeIn(who: Client, user: IdentityProvider['user'], provider?: string) {
  outside.user = user;
  const { body, headers } = await visit(who, provider);
  const { body: answer } = await who.request<OutsideOutcome>(
    'POST',
    '/outside-sign-ins/finish',
    body,
    headers,
  );
  return { ...answer, client: new Client(server.url, answer.token ? (answer as Session) : undefined) };
}

const stateOf = (person: Client) => person.get<MySignIn>('/me/sign-in');

test('a guest becomes an account in place, and finds their seat from another browser', async () => {
  const table = await openTable(server);
  const guest = table.person('red spymaster');
  const user = { sub: 'ada', name: 'Ada L.', email: 'Ada@example.org', email_verified: true };
  expect(await comeIn(guest, user)).toMatchObject({ outcome: 'signed-up', next: '/leagues' });

  const { outcome, client } = await comeIn(server.visitor, user);
  expect([outcome, client.id, client.name]).toEqual(['signed-in', guest.id, guest.name]);
  expect((await client.get<GameView>(`/games/${table.id}`)).cards.every(({ identity }) => identity)).toBe(
    true,
  );
  expect(await stateOf(client)).toEqual({
    email: 'ada@example.org',
    confirmed: true,
    hasPassword: false,
    linked: [{ provider: 'oidc', handle: 'Ada L.' }],
  });
});

test('a guest whose provider already has an account here brings their games to it', async () => {
  const { client: account } = await comeIn(server.visitor, { sub: 'ben' });
  const table = await openTable(server);
  const guest = table.person('blue operative');
  const { outcome, next, token } = await comeIn(guest, { sub: 'ben' });
  expect([outcome, token]).toEqual(['ask-to-merge', undefined]);

  const merged = await guest.post('/links/redeem', { token: next.split('#')[1], merge: true });
  expect(merged).toMatchObject({ person: { id: account.id }, next: '/leagues' });
  const { seats } = await account.get<GameView>(`/games/${table.id}`);
  expect(seats.map(({ person }) => person)).toContain(account.id);
});

test('an address that has an account is never a way into it', async () => {
  const email = 'cy@example.org';
  const cy = await server.visitor.enter('/accounts', { name: 'Cy', email, password });
  const user = { sub: 'cy', email, email_verified: true };
  expect(await comeIn(server.visitor, user)).toMatchObject({ status: 409, code: 'email-taken' });

  const { client: stranger } = await comeIn(server.visitor, {
    sub: 'stranger',
    email,
    email_verified: false,
  });
  expect(stranger.id).not.toBe(cy.id);
  expect((await stateOf(stranger)).email).toBeNull();

  expect((await comeIn(cy, { sub: 'stranger' })).code).toBe('linked-elsewhere');
  expect((await comeIn(cy, user)).outcome).toBe('linked');
  expect((await comeIn(cy, { sub: 'second' })).code).toBe('linked-already');
  expect((await comeIn(server.visitor, user)).client.id).toBe(cy.id);
});

test('a Discord user with no address has an account, which keeps a way in, and is erased whole', async () => {
  const user = {
    id: '80351110224678912',
    username: 'dee',
    global_name: 'D'.repeat(50),
    avatar: null,
    discriminator: '0',
    email: null,
  };
  const { client: dee } = await comeIn(server.visitor, user, 'discord');
  expect((await dee.get<Me>('/me')).person).toMatchObject({
    name: 'D'.repeat(40),
    guest: false,
    email: null,
  });
  expect(await dee.get<PersonalData>('/me/data')).toMatchObject({
    profile: [{ email: null }],
    waysToSignIn: [{ kind: 'discord', id: user.id }],
  });
  expect((await dee.request('DELETE', '/me/providers/discord')).body.code).toBe('last-way-in');

  await dee.call('PUT', '/me/email', { email: 'dee@example.org' });
  const session = await dee.call<Session>('PUT', '/me/password', { current: '', password });
  const again = new Client(server.url, session);
  expect(await again.call('DELETE', '/me/providers/discord')).toMatchObject({
    linked: [],
    hasPassword: true,
  });

  await comeIn(again, user, 'discord');
  await again.call('DELETE', '/me');
  expect(await comeIn(server.visitor, user, 'discord')).toMatchObject({ outcome: 'signed-up' });
});

test('only the browser and the person that began a sign-in can finish it, once, with a token made for it', async () => {
  const finish = (who: Client, body: object, headers: object) =>
    who.request('POST', '/outside-sign-ins/finish', body, headers).then((answer) => answer.body.code);
  outside.user = { sub: 'eve' };
  const [{ body, headers }, other] = [await visit(server.visitor), await visit(server.visitor)];
  expect(await finish(server.visitor, body, {})).toBe('start-again');
  expect(await finish(server.visitor, body, other.headers)).toBe('start-again');
  expect(await finish(await server.guest('Eve'), body, headers)).toBe('start-again');
  expect(await finish(server.visitor, body, headers)).toBeUndefined();
  expect(await finish(server.visitor, body, headers)).toBe('provider-refused');

  for (const wrong of [{ nonce: 'other' }, { aud: 'other' }, { iss: 'http://127.0.0.1:1' }])
    expect((await comeIn(server.visitor, { sub: 'eve', ...wrong })).code).toBe('provider-refused');
  const elsewhere = { provider: 'oidc', next: '//127.0.0.1:1/' };
  expect((await server.visitor.request('POST', '/outside-sign-ins', elsewhere)).status).toBe(400);
  expect(server.output).not.toMatch(/oidc-secret|discord-secret|eyJ/);
});

test('a provider that is down holds up no start, and is named in the refusal', async () => {
  const env = {
    OIDC_ISSUER: `http://127.0.0.1:${await freePort()}`,
    OIDC_CLIENT_ID: 'id',
    OIDC_NAME: 'Club ID',
  };
  const alone = await startServer({ env });
  try {
    const start = (provider: string) => alone.visitor.request('POST', '/outside-sign-ins', { provider });
    expect((await start('oidc')).body.detail).toMatch(/^Club ID did not answer/);
    expect((await start('discord')).status).toBe(404);
  } finally {
    await alone.stop();
  }
});
