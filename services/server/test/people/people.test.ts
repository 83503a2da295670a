import { Client, eventually, openTable, startServer } from '@tradecraft/testing';

let server;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

const PASSWORD = 'a long enough password';
const tokenIn = ({ path }) => path.split('#')[1];
const codeOf = async (answer) => (await answer).body.code;

test('a guest who signs up keeps their games, and signs in to them elsewhere', async () => {
  const table = await openTable(server);
  const guest = table.people['red operative'];
  await guest.post('/accounts', { email: ' Kept@Example.org ', password: PASSWORD });

  const elsewhere = await server.visitor.enter('/sessions', {
    email: 'kept@example.org',
    password: PASSWORD,
  });
  expect((await elsewhere.get('/me')).person).toMatchObject({ id: guest.id, name: guest.name, guest: false });
  await eventually(async () =>
    expect((await elsewhere.get('/games?list=mine')).items).toMatchObject([{ id: table.id }]),
  );
});

test('a wrong password, a short one and a taken address each get their own answer', async () => {
  const account = { email: 'taken@example.org', password: PASSWORD };
  await server.visitor.post('/accounts', { name: 'First', ...account });
  const attempt = (path, body) => codeOf(server.visitor.request('POST', path, body));
  expect(await attempt('/accounts', { name: 'Second', ...account })).toBe('email-taken');
  expect(await attempt('/accounts', { name: 'Second', email: 'new@example.org', password: 'short' })).toBe(
    'bad-request',
  );
  expect(await attempt('/sessions', { ...account, password: 'not the password' })).toBe('bad-credentials');
});

test('a spymaster continues on another device with the same seat and key, by a link that works once', async () => {
  const table = await openTable(server);
  const token = tokenIn(await table.people['red spymaster'].post('/me/device-links'));
  expect(await server.visitor.post('/links/preview', { token })).toEqual({
    purpose: 'device',
    name: 'Guest red spymaster',
  });

  const tries = await Promise.all(
    [1, 2, 3].map(() => server.visitor.request('POST', '/links/redeem', { token })),
  );
  expect(tries.map(({ status }) => status).sort()).toEqual([200, 410, 410]);
  const view = await table.view(new Client(server.url, tries.find(({ status }) => status === 200).body));
  expect(view).toEqual(await table.view('red spymaster'));
  expect(view.cards[24].identity).toBe('assassin');
});

test('the first admin comes from the printed link, which survives a mistake and then works once', async () => {
  const token = /\/enter#(\S+)/.exec(server.output)[1];
  expect(await codeOf(server.visitor.request('POST', '/links/redeem', { token }))).toBe('bad-request');
  expect((await (await server.admin()).get('/me')).person.grants).toEqual([{ role: 'admin', league: null }]);
  const again = { token, name: 'Other', email: 'other@example.org', password: PASSWORD };
  expect(await codeOf(server.visitor.request('POST', '/links/redeem', again))).toBe('link-expired');
});

test('a name is frozen during play, and shows everywhere once changed', async () => {
  const table = await openTable(server);
  const spymaster = table.people['red spymaster'];
  expect(await codeOf(spymaster.request('PATCH', '/me', { name: 'Avoid the zebra' }))).toBe('name-frozen');
  await table.send(spymaster, { type: 'resign' });
  await spymaster.call('PATCH', '/me', { name: 'Renamed' });
  expect((await table.view(server.visitor)).seats[0].name).toBe('Renamed');
});

test('the cookie signs a browser in, but not for a request from another site', async () => {
  const { headers } = await server.visitor.request('POST', '/guests', { name: 'Browser' });
  expect(headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Lax/);
  const create = (origin) =>
    server.visitor.request(
      'POST',
      '/games',
      { mode: 'classic' },
      { cookie: headers.get('set-cookie').split(';')[0], origin },
    );
  expect((await create(server.url)).status).toBe(200);
  expect(await codeOf(create('https://elsewhere.example'))).toBe('bad-origin');
});

test('a new password ends the other sessions', async () => {
  const phone = await server.visitor.enter('/accounts', {
    name: 'Careful',
    email: 'careful@example.org',
    password: PASSWORD,
  });
  const program = await phone.enter('/me/tokens', {});
  const change = (current) =>
    phone.request('PUT', '/me/password', { current, password: 'another long password' });
  expect(await codeOf(change('a guess'))).toBe('bad-credentials');
  expect((await change(PASSWORD)).status).toBe(200);
  expect(await codeOf(program.request('GET', '/me'))).toBe('bad-token');
});
