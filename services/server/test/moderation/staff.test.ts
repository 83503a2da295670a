import type {
  AuditEntry,
  Chat,
  CluePair,
  GameView,
  Judgement,
  Link,
  Page,
  PersonRecord,
  RepairSheet,
} from '@tradecraft/contracts';
import {
  type Client,
  eventually,
  openTable,
  runCli,
  startServer,
  type Table,
  type TestServer,
} from '@tradecraft/testing';
import { randomUUID } from 'node:crypto';
import { Club, finish } from '../leagues/club';
import { auditOf, caseOf, casesOf, disputed, refusal, siteModerator } from './staff';

let server: TestServer;
let admin: Client, mona: Client;

beforeAll(async () => {
  server = await startServer();
  admin = await server.admin();
  mona = await siteModerator(server, 'Mona');
});
afterAll(() => server.stop());

const password = 'a long enough password';
const account = (name: string) =>
  server.visitor.enter('/accounts', { name, email: `${name}@example.org`, password });
const find = async (who: Client, search: string) =>
  (await who.get<Page<PersonRecord>>(`/people?${search}`)).items;
const tokenOf = ({ path }: Link) => path.split('#')[1];

async function say(table: Table, who: string, channel: string, text: string): Promise<string> {
  const id = randomUUID();
  await table.person(who).post(`/games/${table.id}/chat`, { id, channel, text });
  return id;
}

describe('repairs', () => {
  test('each one works, and is in the audit log with its note', async () => {
    const table = await openTable(server, { rules: { clock: 'fixed' } });
    const sub = await server.guest('Sub');
    await table.play('rude', 1);
    expect(await refusal(table.attempt('red spymaster', { type: 'pause' }))).toBe('403 not-moderator');
    const { turn } = await table.send(mona, { type: 'pause', note: 'Fire alarm' });
    expect((await table.send(mona, { type: 'add-time', seconds: 30 })).turn?.remaining).toBe(
      turn!.remaining! + 30_000,
    );
    await table.send(mona, { type: 'substitute', out: table.person('red operative').id, in: sub.id });
    await table.send(mona, { type: 'resume' });
    await table.send(mona, { type: 'hide-clue', clue: 1 });
    await table.send(sub, { type: 'guess', card: 0 });
    const { rematch } = await table.send(mona, { type: 'void-game', redeal: true });
    expect((await sub.get<GameView>(`/games/${rematch}`)).seats).toHaveLength(4);
    for (const route of ['', '/replay', '/record'])
      expect((await sub.request('GET', `/games/${table.id}${route}`)).text).not.toContain('rude');

    await eventually(async () =>
      expect(
        (await auditOf(admin, `actor=${mona.id}`)).filter(({ game }) => game === table.id),
      ).toMatchObject([
        { summary: 'Paused the game', note: 'Fire alarm', actor: { name: 'Mona' } },
        { summary: 'Added 30 seconds to the clock' },
        { summary: 'Brought in a substitute operative', person: { name: 'Sub' } },
        { summary: 'Resumed the game' },
        { summary: 'Hid the clue of turn 1' },
        { summary: 'Voided the game' },
      ]),
    );
  });

  test('staff read both channels and hide a line; a seated moderator reads only the table', async () => {
    const table = await openTable(server, { moderator: true });
    const line = await say(table, 'red operative', 'team', 'an insult');
    await say(table, 'blue operative', 'table', 'good luck');
    const read = async (who: string | Client) =>
      (await table.person(who).get<RepairSheet>(`/games/${table.id}/repairs`)).chat.map(({ text }) => text);
    expect([await read(mona), await read('moderator')]).toEqual([['an insult', 'good luck'], ['good luck']]);

    const hide = (who: string | Client, id = line) =>
      table.person(who).request('POST', `/games/${table.id}/chat/${id}/hide`, {});
    expect([await refusal(hide('blue operative')), await refusal(hide(mona, randomUUID()))]).toEqual([
      '403 not-moderator',
      '404 not-found',
    ]);
    await hide(mona);
    const { lines } = await table.person('red operative').get<Chat>(`/games/${table.id}/chat`);
    expect(lines[0]).toMatchObject({ text: '', hidden: true });
  });

  test('a hidden name leaves the running game and its replay, and cannot be taken again', async () => {
    const rude = await server.guest('Rude Name');
    const table = await openTable(server, { moderator: true, people: { 'red spymaster': rude } });
    await table.play('ocean', 1);
    const socket = await table.person('blue operative').connect();
    await socket.watch(table.id);
    const hide = (who: Client) =>
      who.request<{ name: string }>('POST', `/people/${rude.id}/hidden-name`, { game: table.id });
    expect(await refusal(hide(table.person('moderator')))).toBe('403 forbidden');

    const { name } = (await hide(mona)).body;
    await socket.waitForView(({ seats }) => seats.some((seat) => seat.name === name));
    await table.send(rude, { type: 'resign' });
    expect((await server.visitor.request('GET', `/games/${table.id}/replay`)).text).not.toContain('Rude');
    expect(await refusal(rude.request('PATCH', '/me', { name: 'r.u.d.é NAME' }))).toBe('409 name-hidden');
    const signUp = { name: 'Rude Name', email: 'rude@example.org', password };
    expect(await refusal(rude.request('POST', '/accounts', signUp))).toBe('409 name-hidden');

    expect(await mona.call('DELETE', `/people/${rude.id}/hidden-name`)).toMatchObject({ name: 'Rude Name' });
    await socket.close();
  });
});

describe('people and roles', () => {
  test('a suspension ends sessions, closes sockets and explains itself, until it is lifted', async () => {
    const sam = await account('sam');
    const socket = await sam.connect();
    const link = await sam.post<Link>('/me/device-links');
    const signIn = () => server.visitor.request('POST', '/sessions', { email: 'sam@example.org', password });
    const path = `/people/${sam.id}/suspension`;
    expect(await refusal((await server.guest('Nobody')).request('PUT', path, { reason: 'Spite' }))).toBe(
      '403 forbidden',
    );

    await mona.call('PUT', path, { reason: 'Abuse in chat', days: 7 });
    expect(await socket.closed).toBe(4401);
    expect(await refusal(sam.request('GET', '/me'))).toBe('401 bad-token');
    expect((await signIn()).body).toMatchObject({
      code: 'suspended',
      detail: expect.stringMatching(/until .* UTC.*Abuse in chat/),
    });
    expect(await refusal(server.visitor.request('POST', '/links/redeem', { token: tokenOf(link) }))).toBe(
      '403 suspended',
    );
    expect(await find(mona, 'list=suspended')).toMatchObject([
      { name: 'sam', suspension: { reason: 'Abuse in chat' } },
    ]);

    await mona.call('DELETE', path);
    expect((await signIn()).status).toBe(200);
    expect((await auditOf(admin)).slice(-2).map(({ action }) => action)).toEqual([
      'person-suspended',
      'suspension-lifted',
    ]);
  });

  test('moderators cannot sanction staff, grant roles, or read e-mail addresses', async () => {
    expect(await refusal(mona.request('PUT', `/people/${admin.id}/suspension`, { reason: 'Coup' }))).toBe(
      '403 forbidden',
    );
    expect(await refusal(mona.request('PUT', `/people/${mona.id}/roles/admin`))).toBe('403 forbidden');
    expect(await refusal(mona.request('GET', '/audit'))).toBe('403 forbidden');
    expect(await find(admin, 'q=ADMIN@')).toMatchObject([{ email: 'admin@example.org', roles: ['admin'] }]);
    expect(await find(mona, 'q=ADMIN@')).toEqual([]);
    expect(await find(mona, 'q=site admin')).toEqual([
      expect.not.objectContaining({ email: expect.anything() }),
    ]);
  });

  test('the last admin keeps the role, also when two give it up at once', async () => {
    const revoke = (who: Client) => refusal(who.request('DELETE', `/people/${who.id}/roles/admin`));
    expect(await revoke(admin)).toBe('409 last-admin');
    expect(await refusal(admin.request('PUT', `/people/${mona.id}/roles/admin`))).toBe('409 needs-account');
    const ada = await account('ada');
    await admin.call('PUT', `/people/${ada.id}/roles/admin`);

    const outcomes = await Promise.all([revoke(admin), revoke(ada)]);
    expect(outcomes.toSorted()).toEqual(['200 undefined', '409 last-admin']);
    if (outcomes[0] === '200 undefined') await ada.call('PUT', `/people/${admin.id}/roles/admin`);
  });

  test('a password-reset link sets a new password', async () => {
    const rita = await account('rita');
    const link = await admin.post<Link>(`/people/${rita.id}/recovery-links`);
    await server.visitor.post('/links/redeem', { token: tokenOf(link), password: 'another long password' });
    const session = await server.visitor.enter('/sessions', {
      email: 'rita@example.org',
      password: 'another long password',
    });
    expect(session.id).toBe(rita.id);
  });

  test.each(['/people', '/audit'])('the pages of %s hold every row once', async (path) => {
    const ids: string[] = [];
    for (let cursor: string | null = ''; cursor !== null;) {
      const page: Page<{ id: string }> = await admin.get(`${path}?limit=4${cursor && `&cursor=${cursor}`}`);
      ids.push(...page.items.map(({ id }) => id));
      cursor = page.next;
    }
    expect(ids.length).toBeGreaterThan(4);
    expect(ids).toEqual(
      (await admin.get<Page<{ id: string }>>(`${path}?limit=100`)).items.map(({ id }) => id),
    );
  });
});

describe('in a league', () => {
  const plan = { stages: [{ format: 'round-robin' as const }] };

  test('cases, precedents and the audit log stay within it', async () => {
    const club = await Club.found(server, 2, { visibility: 'private', rules: { referee: 'advise' } });
    const { organiser, moderator, id: league } = club;
    const reserve = await organiser.post<{ members: { id: string; name: string }[] }>(
      `/leagues/${league}/teams/${club.team(1).id}/members`,
      { name: 'Reserve' },
    );
    const insider = club.team(1).guesser;
    await organiser.post(`/leagues/${league}/staff`, { role: 'moderator', person: insider.id });
    const cup = await club.plan(plan);
    await cup.nextRound();
    const table = await cup.begin(1);
    const first = `${table.latest.turn?.team} spymaster`;

    const word = table.latest.cards[0]!.word;
    await moderator.post('/precedents/pairs', { league, clue: 'xylophonist', word, verdict: 'banned' });
    expect(await refusal(table.attempt(first, { type: 'give-clue', word: 'xylophonist', count: 1 }))).toBe(
      '422 invalid-clue',
    );
    expect(
      (await mona.post<Judgement>('/clue-checks', { clue: 'xylophonist', board: [word] })).verdict,
    ).not.toBe('invalid');

    await disputed(table, 'everything');
    expect((await caseOf(moderator, table)).case.title).toMatch(/^Team 0\d v Team 0\d · Test Cup/);
    expect(
      await Promise.all([admin, mona, insider].map(async (who) => (await casesOf(who, table)).length)),
    ).toEqual([1, 0, 0]);
    expect(await refusal(table.attempt(insider, { type: 'rule-on-clue', verdict: 'valid' }))).toBe(
      '403 not-moderator',
    );
    const { substitutes } = await moderator.get<RepairSheet>(`/games/${table.id}/repairs`);
    expect(substitutes[insider.id]).toEqual([reserve.members.find(({ name }) => name === 'Reserve')?.id]);
    expect(substitutes[club.team(2).guesser.id]).toEqual([]);
    await table.send(moderator, { type: 'rule-on-clue', verdict: 'valid' });
    await table.send(moderator, { type: 'award-game', winner: 'red' });

    await eventually(async () =>
      expect((await insider.get<Page<unknown>>(`/precedents?league=${league}`)).items).toHaveLength(1),
    );
    expect((await insider.get<Page<CluePair>>(`/precedents/pairs?league=${league}`)).items).toMatchObject([
      { clue: 'xylophonist' },
    ]);
    for (const path of ['/precedents', '/precedents/pairs']) {
      expect(await refusal(mona.request('GET', `${path}?league=${league}`))).toBe('404 not-found');
      expect((await admin.request('GET', path)).text).not.toMatch(/everything|xylophonist/);
    }
    expect(
      await refusal(moderator.request('PUT', `/people/${insider.id}/suspension`, { reason: 'No' })),
    ).toBe('403 forbidden');
    expect(await refusal(organiser.request('GET', '/audit'))).toBe('403 forbidden');
    await eventually(async () =>
      expect((await auditOf(organiser, `league=${league}`)).map(({ action }) => action)).toEqual(
        expect.arrayContaining([
          'league-founded',
          'role-granted',
          'roster-imported',
          'tournament-planned',
          'publish-round',
          'pair-banned',
          'clue-ruled',
          'game-adjudicated',
        ]),
      ),
    );
    expect(new Set((await auditOf(organiser, `league=${league}`)).map((entry) => entry.league))).toEqual(
      new Set([league]),
    );
  });

  test('an abandoned game waits at the desk until the organiser deals again', async () => {
    const club = await Club.found(server, 2, {
      rules: { clock: 'fixed', firstClueSeconds: 1, timeoutsToAbandon: 1, absenceSeconds: null },
    });
    const cup = await club.plan(plan);
    await cup.nextRound();
    const table = await cup.begin(1);
    await caseOf(club.organiser, table, 'abandoned');
    await eventually(() => cup.send({ type: 'replay-game', match: 1 }));
    await eventually(async () => expect(await casesOf(club.organiser, table)).toEqual([]));
    await cup.send({ type: 'cancel' });
  });

  test('an amended result reaches the tournament', async () => {
    const club = await Club.found(server, 2);
    const cup = await club.plan(plan);
    await cup.nextRound();
    const table = await cup.begin(1);
    await finish(table, 'red');
    await table.send('blue spymaster', { type: 'file-appeal', note: 'The last clue' });
    await caseOf(club.moderator, table, 'appeal');
    await table.send(club.moderator, { type: 'decide-appeal', outcome: 'amend', winner: 'blue' });
    await eventually(async () =>
      expect((await cup.match(1)).games[0]?.winner).toBe(table.latest.fixture?.squads.blue.id),
    );
  });
});

test('a rebuild gives the same desk, book and audit log', async () => {
  const table = await openTable(server, { rules: { caseSeconds: 3600 } });
  await disputed(table, 'ocean');
  await table.send(mona, { type: 'claim-case' });
  await caseOf(mona, table);
  await eventually(async () =>
    expect((await auditOf(admin)).at(-1)).toMatchObject<Partial<AuditEntry>>({ game: table.id }),
  );
  const read = async () => [await auditOf(admin), await admin.get('/precedents'), await admin.get('/cases')];
  const before = await read();

  await server.shutDown();
  expect(runCli(['rebuild'], { env: server.env }).status).toBe(0);
  await server.start();
  // The restart credits the open case with the time that it lost.
  const timeless = (rows: unknown) => JSON.stringify(rows).replace(/"deadline":\d+/g, '');
  expect(timeless(await read())).toBe(timeless(before));
});
