import {
  DAY_MS,
  type InboxItem,
  type LeagueView,
  MINUTE_MS,
  type Page,
  type SignUpForm,
} from '@tradecraft/contracts';
import { eventually, openTable, startServer, type TestServer } from '@tradecraft/testing';
import { randomUUID } from 'node:crypto';
import { Club, readyUp } from '../leagues/club';
import { expectUntold, inboxOf, told } from './inboxes';

let server: TestServer;
beforeAll(async () => (server = await startServer({ env: { AWAY_SECONDS: '1' } })));
afterAll(() => server.stop());

const KNOCKOUT = { stages: [{ format: 'single-elimination' as const }] };

test('a round reaches its players and no draft does, and the bell follows', async () => {
  const club = await Club.found(server, 3);
  const cup = await club.plan({ stages: [{ format: 'swiss', rounds: 2 }], checkIn: true });
  const { captain, guesser } = club.team(1);
  const checkIn = await told(captain, 'check-in-open');
  expect(checkIn.actions).toMatchObject([{ label: 'Check in', body: { team: club.team(1).id } }]);
  for (const crew of club.crews) await cup.send({ type: 'check-in', team: crew.id }, crew.captain);
  await cup.send({ type: 'start-stage', stage: 1 });
  await cup.send({ type: 'pair-round', round: 1 });
  await eventually(async () => expect(await inboxOf(captain)).toMatchObject([{ read: true, actions: [] }]));

  const socket = await guesser.connect();
  await socket.ask({ type: 'subscribe', topic: 'my-notifications' });
  await cup.send({ type: 'publish-round', stage: 1, round: 1 });
  await socket.waitFor(({ type }) => type === 'changed');
  await socket.close();
  expect(await inboxOf(guesser)).toMatchObject([
    { type: 'round-published', text: 'Test Cup, Round 1: you play Team 02.', read: false },
  ]);
  expect((await told(club.team(3).captain, 'round-published')).text).toContain('bye');
  await expectUntold('round-published', club.organiser, club.moderator);

  expect(await guesser.get('/me/notifications/unread')).toEqual({ unread: 1 });
  await guesser.post('/me/notifications/read', { ids: (await inboxOf(captain)).map(({ id }) => id) });
  expect(await captain.get('/me/notifications/unread')).toEqual({ unread: 1 });
  await guesser.post('/me/notifications/read');
  expect(await guesser.get('/me/notifications/unread')).toEqual({ unread: 0 });

  const first = await captain.get<Page<InboxItem>>('/me/notifications?limit=1');
  expect(await captain.get(`/me/notifications?limit=1&cursor=${first.next}`)).toMatchObject({
    items: [{ id: checkIn.id }],
    next: null,
  });
});

test('times are offered, agreed and moved, and a reminder is of the time that holds', async () => {
  const club = await Club.found(server, 2, { timeZone: 'Asia/Tokyo' });
  const cup = await club.plan(KNOCKOUT);
  await cup.nextRound();
  const [home, away] = [club.team(1), club.team(2)];
  const [early, late] = [Date.UTC(2100, 0, 4, 10), Date.UTC(2100, 0, 5, 10)];

  await cup.send({ type: 'propose-time', match: 1, startsAt: early }, home.captain);
  expect((await told(away.captain, 'time-proposed')).text).toContain('Mon 4 Jan, 19:00 GMT+9');
  await cup.send({ type: 'answer-proposal', match: 1, startsAt: early, accept: false }, away.captain);
  await told(home.captain, 'time-declined');
  await cup.send({ type: 'propose-time', match: 1, startsAt: late }, home.captain);
  const offer = await told(away.captain, 'time-proposed', 2);
  await expectUntold('time-proposed', home.captain, home.guesser, away.guesser);

  await away.captain.post(`${cup.path}/commands`, { ...offer.actions[0]?.body, commandId: randomUUID() });
  for (const who of [home.captain, home.guesser, away.guesser]) await told(who, 'time-agreed');
  await expectUntold('time-agreed', away.captain);
  expect((await inboxOf(away.captain)).flatMap(({ actions }) => actions)).toEqual([]);
  const inParis = await home.captain.get<Page<InboxItem>>('/me/notifications?timeZone=Europe/Paris');
  expect(inParis.items[0]?.text).toMatch(/Tue 5 Jan, 11:00\.$/);

  await cup.send({ type: 'move-match', match: 1, startsAt: Date.now() + DAY_MS + 1000 });
  await told(away.captain, 'time-moved');
  await told(away.captain, 'match-tomorrow');
  await cup.send({ type: 'move-match', match: 1, startsAt: Date.now() + 10 * MINUTE_MS });
  expect(await told(away.captain, 'match-soon')).toMatchObject({ read: false });
  await cup.send({ type: 'move-match', match: 1, startsAt: late });
  await told(away.captain, 'time-moved', 3);
  expect(await told(away.captain, 'match-soon')).toMatchObject({ read: true });
});

test('a team is warned before it forfeits, told why after, and told of a correction', async () => {
  const club = await Club.found(server, 2);
  const cup = await club.plan({ ...KNOCKOUT, graceMinutes: 0.15 });
  await cup.nextRound();
  const [there, absent] = [club.team(1), club.team(2)];
  const table = await cup.table(1);
  await readyUp(table, 'red');
  expect(await told(absent.guesser, 'opponent-ready')).toMatchObject({ path: `/games/${table.id}` });
  await told(absent.captain, 'forfeit-warning');
  expect((await told(absent.guesser, 'match-result')).text).toContain('Team 02 was not ready in time');
  expect((await told(there.guesser, 'champion')).text).toBe('Team 01 has won Test Cup.');

  const reason = 'They were in the wrong room';
  await cup.send({ type: 'set-result', match: 1, ruling: { kind: 'forfeit', absent: [there.id] }, reason });
  expect((await told(there.captain, 'result-corrected')).text).toMatch(/Team 02 won by forfeit.*wrong room/);
});

test('a case calls neutral staff, and its ruling and an appeal reach the table', async () => {
  const club = await Club.found(server, 2);
  const [red, blue] = [club.team(1), club.team(2)];
  await club.organiser.post(`/leagues/${club.id}/staff`, { role: 'moderator', person: red.guesser.id });
  const cup = await club.plan(KNOCKOUT);
  await cup.nextRound();
  const table = await cup.begin(1);
  await table.play('ocean', 1);
  await table.send(blue.captain, { type: 'challenge-clue', rule: 'letters', note: 'A second clue' });
  const call = await told(club.moderator, 'case-opened');
  const { items } = await eventually(async () => {
    const open = await club.moderator.get<Page<{ id: string }>>('/cases');
    expect(open.items).toHaveLength(1);
    return open;
  });
  expect(call.path).toBe(`/desk?case=${items[0]?.id}`);

  await table.send(club.moderator, { type: 'rule-on-clue', verdict: 'valid', note: 'Another clue' });
  expect((await told(red.guesser, 'ruling')).text).toBe(
    'Challenge rejected in Team 01 v Team 02. OCEAN is a valid clue.',
  );
  await eventually(async () =>
    expect(await told(club.moderator, 'case-opened')).toMatchObject({ read: true }),
  );
  await table.send(club.moderator, { type: 'hide-clue', clue: 1 });
  await eventually(async () => expect((await told(red.guesser, 'ruling')).text).not.toContain('OCEAN'));

  await table.send(blue.captain, { type: 'resign' });
  await table.send(blue.captain, { type: 'file-appeal', note: 'Look again' });
  await told(club.organiser, 'case-opened');
  await told(club.moderator, 'case-opened', 1);
  await table.send(club.organiser, { type: 'decide-appeal', outcome: 'uphold', note: 'It was fair' });
  expect((await told(blue.captain, 'appeal-decided')).text).toMatch(/result stands.*It was fair/);
  await told(red.captain, 'appeal-filed');
  await expectUntold('appeal-filed', blue.captain);
  await expectUntold('case-opened', red.guesser);
});

test('a sign-up and its answer, with no erased name and nothing of a league that has closed', async () => {
  const club = await Club.found(server, 2, { visibility: 'private' });
  const { signUps } = await club.organiser.call<LeagueView>('PUT', `/leagues/${club.id}/sign-up-link`);
  const hopeful = await server.guest('Quillon');
  const { yours } = await hopeful.post<SignUpForm>(`/sign-ups/${signUps?.path?.split('#')[1]}`, {
    name: 'Owls',
    teammates: [{ name: 'Mate' }],
  });
  expect((await told(club.organiser, 'sign-up')).text).toMatch(/^Quillon has signed up the team Owls/);
  await club.organiser.post(`/leagues/${club.id}/sign-ups/${yours?.id}/decision`, { approve: false });
  expect((await told(hopeful, 'sign-up-answered')).text).toContain('declined');
  expect(await hopeful.get('/me/data')).toMatchObject({ notifications: [{ type: 'sign-up-answered' }] });
  await hopeful.call('DELETE', '/me');
  expect(await told(club.organiser, 'sign-up')).toMatchObject({ read: true });
  expect(JSON.stringify(await inboxOf(club.organiser))).not.toContain('Quillon');

  await (await club.plan(KNOCKOUT)).nextRound();
  const { id, guesser } = club.team(1);
  await told(guesser, 'round-published');
  await club.organiser.post(`/leagues/${club.id}/teams/${id}/members`, { name: 'Successor' });
  await club.organiser.call('DELETE', `/leagues/${club.id}/teams/${id}/members/${guesser.id}`);
  expect(await inboxOf(guesser)).toEqual([]);
});

test('only whoever is away hears that it is their turn, and only until they have moved', async () => {
  const table = await openTable(server, { start: false, rules: { referee: 'off' } });
  const [spymaster, operative] = [table.person('red spymaster'), table.person('red operative')];
  const socket = await operative.connect();
  await socket.watch(table.id);
  await table.send(spymaster, { type: 'start' });
  expect((await told(spymaster, 'your-turn')).text).toMatch(/give a clue in a Classic game with Guest/);

  await table.play('ocean', 1);
  await told(spymaster, 'your-turn', 0);
  expect(await inboxOf(operative)).toEqual([]);
  await socket.close();
  expect(await told(operative, 'your-turn')).toMatchObject({ path: `/games/${table.id}` });
});
