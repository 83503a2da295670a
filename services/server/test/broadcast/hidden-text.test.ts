import {
  HIDDEN_TOPIC,
  ROUTES,
  type CaseQueue,
  type CluePair,
  type OverlayLink,
  type RepairSheet,
} from '@tradecraft/contracts';
import { eventually, openTable, startServer, type Client, type TestServer } from '@tradecraft/testing';
import { randomUUID } from 'node:crypto';
import { Club } from '../leagues/club';
import { auditOf, refusal, siteModerator } from '../moderation/staff';

let server: TestServer;

beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

/** Each kind of text has a word of its own, so that a leak names its kind. */
const NOTES = ['xchallenge', 'xruling', 'xpause', 'xappeal', 'xverdict', 'xcorrection', 'xpair', 'xreason'];
const TELLTALES = ['zephyr', 'xline', 'xname', ...NOTES].sort();
const telltalesIn = (text: string) => TELLTALES.filter((word) => text.toLowerCase().includes(word));

async function say(who: Client, game: string, text: string): Promise<string> {
  const id = randomUUID();
  await who.post(`/games/${game}/chat`, { id, channel: 'table', text });
  return id;
}

/** A league game with every kind of text, and with innocent texts that quote its clue and a player's name. */
async function offensiveGame() {
  const club = await Club.found(server, 2);
  const { organiser, moderator, id: league } = club;
  const cup = await club.plan({ stages: [{ format: 'round-robin' }] });
  await cup.nextRound();
  const lobby = await cup.table(1);
  const named = lobby.person('red operative');
  await named.call('PATCH', '/me', { name: 'Xname' });
  const table = await cup.begin(1);
  const quoting = 'Zéphyr? ZEPHYRS, said Xname';
  const rival = table.latest.turn?.team === 'red' ? 'blue' : 'red';
  const openCase = () =>
    eventually(async () => {
      const { items } = await organiser.get<CaseQueue>(`/cases?league=${league}`);
      expect(items).toHaveLength(1);
      return items[0]!.id;
    });

  await table.play('zephyr', 2);
  await table.send(`${rival} spymaster`, { type: 'challenge-clue', rule: 'form', note: 'xchallenge' });
  const challenge = await openCase();
  await table.send(moderator, { type: 'rule-on-clue', verdict: 'invalid', note: quoting });
  if (table.latest.turn?.phase === 'cover') await table.send(`${rival} spymaster`, { type: 'decline-cover' });
  await table.play('harmless', 1);
  const other = rival === 'red' ? 'blue' : 'red';
  await table.send(`${other} spymaster`, { type: 'challenge-clue', rule: 'form', note: quoting });
  await table.send(moderator, { type: 'rule-on-clue', verdict: 'valid', note: 'xruling' });
  await table.send(moderator, { type: 'pause', note: 'xpause' });
  await table.send(moderator, { type: 'resume' });
  await table.send(`${rival} operative`, { type: 'resign' });
  await table.send(`${rival} spymaster`, { type: 'file-appeal', note: 'xappeal', clue: 1 });
  const appeal = await eventually(async () => {
    const { items } = await organiser.get<CaseQueue>(`/cases?league=${league}`);
    expect(items).toMatchObject([{ kind: 'appeal' }]);
    return items[0]!.id;
  });
  await table.send(organiser, { type: 'decide-appeal', outcome: 'uphold', note: 'xverdict' });

  const line = await say(named, table.id, 'xline');
  await say(named, table.id, quoting);
  const pair = (clue: string, note: string) =>
    moderator.post<CluePair>('/precedents/pairs', { league, clue, word: 'anchor', verdict: 'banned', note });
  await pair('zephyr', quoting);
  const rudePair = await pair('other', 'xpair');

  const winner = table.latest.fixture!.squads[rival].id;
  await eventually(async () => expect((await cup.match(1)).result).toBeTruthy());
  await cup.send({
    type: 'set-result',
    match: 1,
    ruling: { kind: 'game', gameId: table.id, winner },
    reason: 'xcorrection',
  });
  return { club, cup, table, named, line, rudePair, cases: [challenge, appeal] };
}

test('what is hidden is gone from every GET route for every caller, until it is restored', async () => {
  const { club, cup, table, named, line, rudePair, cases } = await offensiveGame();
  const { organiser, moderator, id: league } = club;
  const game = `/games/${table.id}`;
  const admin = await server.admin();
  const { token } = await organiser.post<OverlayLink>(`${game}/overlays`);
  const sheet = () => moderator.get<RepairSheet>(`${game}/repairs`);

  const things: Record<string, string | number> = {
    games: table.id,
    tournaments: cup.id,
    leagues: league,
    overlays: token,
    teams: club.team(1).id,
    players: named.id,
    cases: cases[0]!,
  };
  const paths = Object.entries(ROUTES)
    .filter(([name]) => name.startsWith('GET '))
    .flatMap(([name, route]) => {
      const path = name
        .slice(4)
        .replace(/([\w-]+)\/:\w+/g, (_all, kind: string) => `${kind}/${things[kind] ?? 1}`);
      return 'query' in route && 'league' in route.query.shape ? [path, `${path}?league=${league}`] : path;
    })
    // A backup holds all that is stored, or nothing could be restored from it.
    .filter((path) => path !== '/admin/server/backup')
    .concat(
      `/cases/${cases[1]}`,
      `${game}?version=${table.latest.version - 1}`,
      `/archive?tournament=${cup.id}`,
      `/audit?league=${league}&limit=100`,
    );
  const searches = [
    '/archive?clue=zephyr',
    ...['zephyr', 'xruling'].map((q) => `/precedents?league=${league}&q=${q}`),
    ...['zephyr', 'xpair'].map((q) => `/precedents/pairs?league=${league}&q=${q}`),
  ];
  const callers = {
    visitor: server.visitor,
    stranger: await server.guest('Stranger'),
    spymaster: table.person('blue spymaster'),
    named,
    moderator,
    organiser,
    admin,
  };
  const authors = ['spymaster', 'named', 'moderator', 'organiser'];

  async function sweep() {
    const leaks: string[] = [];
    for (const [who, client] of Object.entries(callers)) {
      for (const path of paths) {
        // A person may download what they wrote themselves.
        if (path === '/me/data' && authors.includes(who)) continue;
        const { status, text } = await client.request('GET', path);
        expect([path, status < 500 && status !== 429]).toEqual([path, true]);
        // The site's staff are told which name they would allow again.
        const shown = path === '/people' ? text.replace('"hiddenName":"Xname"', '') : text;
        leaks.push(...telltalesIn(shown).map((word) => `${word} ${who} ${path}`));
      }
    }
    for (const move of [1, 2]) {
      const page = await (await fetch(`${server.url}${game}/replay?move=${move}`)).text();
      leaks.push(...telltalesIn(page).map((word) => `${word} preview`));
    }
    return leaks;
  }
  const found = () =>
    Promise.all(
      searches.map(async (path) => (await server.visitor.get<{ items: unknown[] }>(path)).items.length),
    );

  await eventually(async () => expect(await found()).not.toContain(0));
  await eventually(async () => expect(JSON.stringify(await sheet())).toContain('xcorrection'));
  const socket = await server.visitor.connect();
  await socket.watch(table.id);
  await socket.ask({ type: 'subscribe', topic: HIDDEN_TOPIC });

  await moderator.post(`${game}/chat/${line}/hide`, { note: 'xreason' });
  await moderator.post(`/people/${named.id}/hidden-name`, { game: table.id });
  const reason = (await auditOf(organiser, `league=${league}`)).find(({ note }) => note === 'xreason');
  const [correction] = (await cup.match(1)).corrections;
  const inGame = (await sheet()).notes.filter(
    ({ note, kind }) => NOTES.includes(note!) && kind !== 'correction',
  );
  expect(inGame.map(({ kind }) => kind)).toEqual(['challenge', 'ruling', 'repair', 'appeal', 'verdict']);
  const notes = [...inGame.map(({ id }) => id), correction!.id, rudePair.id, reason!.noteId];
  expect(await refusal(named.request('POST', `/notes/${notes[0]}/hide`, {}))).toBe('404 not-found');
  for (const id of [...notes, notes[0]]) await moderator.post(`/notes/${id}/hide`, {});
  await table.send(moderator, { type: 'hide-clue', clue: 1, note: 'Zephyr is rude' });

  expect(await found()).toEqual(searches.map(() => 0));
  expect(await sweep()).toEqual([]);
  expect((await sheet()).notes.map(({ note }) => note)).toContain('[hidden]? [hidden], said [hidden]');
  await socket.waitFor((message) => message.type === 'changed' && message.topic === HIDDEN_TOPIC);
  expect(telltalesIn(JSON.stringify(socket.views.at(-1)))).toEqual([]);
  const trial = { league, clue: 'zephyr', board: ['anchor'] };
  expect(await server.visitor.post('/clue-checks', trial)).toMatchObject({ verdict: 'invalid' });

  await table.send(moderator, { type: 'restore-clue', clue: 1 });
  await moderator.post(`${game}/chat/${line}/restore`, {});
  await moderator.call('DELETE', `/people/${named.id}/hidden-name?game=${table.id}`);
  for (const id of notes) await moderator.post(`/notes/${id}/restore`, {});
  await eventually(async () => expect(await found()).not.toContain(0));
  expect([...new Set((await sweep()).map((leak) => leak.split(' ')[0]))].sort()).toEqual(TELLTALES);

  const actions = (await auditOf(organiser, `league=${league}`)).map(({ action }) => action);
  for (const act of ['hidden', 'restored']) {
    const counts = ['clue', 'chat-line', 'name', 'note'].map(
      (kind) => actions.filter((action) => action === `${kind}-${act}`).length,
    );
    expect(counts).toEqual([1, 1, 1, notes.length]);
  }
  await socket.close();
});

test("a casual game's moderator seat hides only within its game, and can't undo what staff hid", async () => {
  const staff = await siteModerator(server, 'Mona');
  const [table, elsewhere] = [await openTable(server, { moderator: true }), await openTable(server)];
  const seat = table.person('moderator');
  const chatOf = async (id: string) => (await server.visitor.request('GET', `/games/${id}/chat`)).text;
  await table.play('ocean', 1);
  const line = await say(table.person('red operative'), table.id, 'Which ocean?');
  await say(elsewhere.person('red operative'), elsewhere.id, 'Which ocean?');

  await table.send(seat, { type: 'hide-clue', clue: 1 });
  expect(await chatOf(table.id)).toContain('Which [hidden]?');
  expect(await chatOf(elsewhere.id)).toContain('Which ocean?');

  await table.send(seat, { type: 'pause', note: 'Tea' });
  const [note] = (await seat.get<RepairSheet>(`/games/${table.id}/repairs`)).notes;
  for (const path of [`/games/${table.id}/chat/${line}`, `/notes/${note!.id}`]) {
    await seat.post(`${path}/hide`, {});
    await seat.post(`${path}/restore`, {});
    await staff.post(`${path}/hide`, {});
    expect((await seat.request('POST', `${path}/restore`, {})).status).toBe(403);
  }
});
