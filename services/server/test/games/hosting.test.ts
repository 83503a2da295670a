import { GameView } from '@tradecraft/contracts';
import { eventually, openTable, startServer, Table } from '@tradecraft/testing';
import { randomUUID } from 'node:crypto';

let server;
beforeAll(async () => (server = await startServer({ env: { AWAY_SECONDS: '3' } })));
afterAll(() => server.stop());

const OPERATIVE = { type: 'take-seat', team: 'red', role: 'operative' };
const refusal = ({ status, body }) => [status, body.code];
const live = async () => (await server.visitor.get('/games')).items.map(({ id }) => id);
const tableAs = (table, who) => table.person(who).get(`/games/${table.id}/table`);

async function watching(table, who) {
  const socket = await table.person(who).connect();
  await socket.watch(table.id);
  return socket;
}

/** Every seat has the game open, so that nobody is gone until the test says so. */
async function attended(options) {
  const table = await openTable(server, options);
  const seats = Object.keys(table.people);
  const sockets = Object.fromEntries(
    await Promise.all(seats.map(async (seat) => [seat, await watching(table, seat)])),
  );
  await sockets[seats[0]].waitFor(({ connected }) => connected?.length === seats.length);
  return { table, sockets };
}

test('a game is listed by default, or when its host chooses, and then a seat needs the invitation', async () => {
  const { table } = await attended({ listed: false });
  const usual = await openTable(server);
  await eventually(async () => expect(await live()).toContain(usual.id));
  expect(await live()).not.toContain(table.id);

  GameView.parse(await table.send('red spymaster', { type: 'set-listed', listed: true }));
  await eventually(async () => expect(await live()).toContain(table.id));
  const stranger = await server.guest('Stranger');
  expect(await tableAs(table, stranger)).toEqual({ invitation: null, gone: [] });
  expect(refusal(await table.attempt(stranger, OPERATIVE))).toEqual([403, 'not-invited']);
  const { invitation } = await tableAs(table, 'blue operative');
  for (const part of ['', '/replay', '?version=1'])
    expect(JSON.stringify(await stranger.get(`/games/${table.id}${part}`))).not.toContain(invitation);
  await table.send(stranger, { ...OPERATIVE, invitation });

  await table.send('red spymaster', { type: 'remove-player', person: stranger.id });
  await table.send('red spymaster', { type: 'resign' });
  const { rematch } = await table.send('red spymaster', { type: 'rematch' });
  const next = new Table(await stranger.get(`/games/${rematch}`), table.people);
  expect(next.latest.removed).toEqual([{ id: stranger.id, name: 'Stranger' }]);
  expect(refusal(await next.attempt(stranger, { ...OPERATIVE, invitation }))).toEqual([403, 'removed']);
  const line = { id: randomUUID(), channel: 'table', text: 'Let me in' };
  expect(refusal(await stranger.request('POST', `/games/${rematch}/chat`, line))).toEqual([
    403,
    'cannot-chat',
  ]);
  await next.send(await server.guest('Friend'), { ...OPERATIVE, invitation });
});

test('a host who closes the browser is replaced, and the rematch does not seat them', async () => {
  const { table, sockets } = await attended({ listed: false });
  const [host, heir] = ['red spymaster', 'red operative'].map((seat) => table.person(seat).id);
  await table.send('red spymaster', { type: 'make-host', person: host });
  await sockets['red spymaster'].close();

  await sockets['blue operative'].waitForView((view) => view.host === heir);
  expect((await tableAs(table, 'blue operative')).gone).toEqual([host]);
  await table.send('blue operative', { type: 'resign' });
  const { rematch } = await table.send('blue operative', { type: 'rematch' });
  const next = await server.visitor.get(`/games/${rematch}`);
  expect(next).toMatchObject({ host: heir, door: { listed: false } });
  expect(next.seats.map(({ person }) => person)).not.toContain(host);
  expect(next.seats).toHaveLength(3);
});

test('the seat of an erased player can be freed at once', async () => {
  const { table } = await attended();
  const [host, heir] = ['red spymaster', 'red operative'].map((seat) => table.person(seat).id);
  const free = { type: 'free-seat', person: host };
  expect(refusal(await table.attempt('blue operative', free))).toEqual([409, 'not-absent']);
  expect((await table.person('red spymaster').request('DELETE', '/me')).status).toBeLessThan(300);
  const view = await table.send('blue operative', free);
  expect([view.host, view.seats.length]).toEqual([heir, 3]);
});

test('programs that are silent between their turns keep their seats in a rematch', async () => {
  const table = await openTable(server);
  await eventually(async () => expect((await tableAs(table, 'red spymaster')).gone).toHaveLength(3));
  await table.send('red spymaster', { type: 'resign' });
  const { rematch } = await table.send('red spymaster', { type: 'rematch' });
  expect((await server.visitor.get(`/games/${rematch}`)).seats).toHaveLength(4);
});

test('a player who polls counts as connected, and so ends the pause for their absence', async () => {
  const { table, sockets } = await attended({ rules: { absenceSeconds: 120 } });
  await sockets['blue operative'].close();
  await sockets['red operative'].waitForView(({ pause }) => pause?.reason === 'absence');
  await table.person('blue operative').post(`/games/${table.id}/presence`);
  await eventually(async () => expect((await table.view('red operative')).pause).toBeUndefined());
});

test('the topic `my-games` tells a player of a move, and tells nobody else', async () => {
  const table = await openTable(server);
  const [player, stranger] = await Promise.all([
    table.person('red operative').connect(),
    (await server.guest('Other')).connect(),
  ]);
  const mine = () => table.person('red operative').get('/games?list=mine');
  await eventually(async () => expect((await mine()).items[0].status).toBe('playing'));
  for (const socket of [stranger, player]) await socket.ask({ type: 'subscribe', topic: 'my-games' });

  await table.play('ocean', 1);
  await player.waitFor(({ type }) => type === 'changed');
  await stranger.ask({ type: 'ping' });
  expect(stranger.received.filter(({ type }) => type === 'changed')).toEqual([]);
});
