import type {
  ArchivePage,
  GameRecord,
  GameSummary,
  GameView,
  ImportReport,
  Page,
} from '@tradecraft/contracts';
import {
  eventually,
  openTable,
  runCli,
  startServer,
  type Client,
  type TestServer,
} from '@tradecraft/testing';
import { asLines, shortGame } from './records';

let server: TestServer;
let admin: Client;

beforeAll(async () => {
  server = await startServer();
  admin = await server.admin();
});
afterAll(() => server.stop());

const upload = (...records: unknown[]) =>
  admin.post<ImportReport>('/archive/imports', Buffer.from(asLines(...records)));
const search = (query: string) => server.visitor.get<ArchivePage>(`/archive?${query}`);
const found = async (query: string) => (await search(query)).items.map(({ id }) => id);
const recordOf = (game?: string) => server.visitor.get<GameRecord>(`/games/${game}/record`);

describe('importing', () => {
  test('good records load beside bad ones, and load only once', async () => {
    const outOfTurn = { ...shortGame('x'), moves: [{ type: 'guess', team: 'red', card: 0 }] };
    const report = await upload(shortGame('first'), outOfTurn, shortGame('second'), shortGame('first'));
    expect(report).toMatchObject({
      imported: 2,
      duplicates: 1,
      rejected: 1,
      problems: [{ line: 2, move: 1 }],
    });

    const id = report.games[0]?.id;
    const record = await recordOf(id);
    expect(record).toMatchObject(shortGame('first'));
    expect(await upload(shortGame('first'), record)).toMatchObject({ imported: 0, duplicates: 2 });
    expect(await server.visitor.get(`/games/${id}`)).toMatchObject({
      imported: true,
      seats: [],
      creator: null,
    });
    expect(await found('clue=first&source=imported')).toEqual([id]);
    for (const list of ['live', 'mine']) {
      expect((await admin.get<Page<GameSummary>>(`/games?list=${list}`)).items).toEqual([]);
    }
  });

  test('a played game of pictures comes back with its pictures, times and proof', async () => {
    const table = await openTable(server, { mode: 'pictures' });
    await table.send(`${table.latest.turn?.team} spymaster`, {
      type: 'give-clue',
      word: 'zzz',
      count: 1,
      targets: [3],
    });
    const played = await table.send('red operative', { type: 'resign' });
    const record = await recordOf(table.id);

    const copy = (await upload(record)).games[0]?.id;
    expect(await recordOf(copy)).toEqual(record);
    const { cards, commitment } = await server.visitor.get<GameView>(`/games/${copy}`);
    expect({ cards, commitment }).toEqual({ cards: played.cards, commitment: played.commitment });
    expect(cards[0]?.picture).toBeDefined();
  });

  test("an imported game's spectator delay holds nobody up", async () => {
    const { games } = await upload({ ...shortGame('late'), rules: { spectatorDelaySeconds: 3600 } });
    expect(await found('clue=late')).toEqual([games[0]?.id]);
  });

  test("only the site's staff may, and progress comes first for those who ask", async () => {
    const file = Buffer.from(asLines(...Array.from({ length: 15 }, (_, game) => shortGame(`many${game}`))));
    const guest = await server.guest('Guest');
    expect((await guest.request('POST', '/archive/imports', file)).status).toBe(403);

    const { text } = await admin.request('POST', '/archive/imports', file, {
      accept: 'application/x-ndjson',
    });
    const lines = text
      .trim()
      .split('\n')
      .map((line): unknown => JSON.parse(line));
    expect(lines).toMatchObject([{ done: 0, total: 15 }, { done: 10 }, { done: 15 }, { imported: 15 }]);
  });

  test('the command line imports and exports beside the server', async () => {
    const { env } = server;
    const imported = runCli(['games', 'import', '-'], {
      env,
      input: asLines(shortGame('shell'), '{"mode":'),
    });
    expect(imported.status).toBe(1);
    expect(imported.stdout).toMatch(/^line 2: .*\nImported 1 game\. Already here: 0\. Rejected: 1\.\n$/);

    const [id] = await found('clue=shell');
    const exported = runCli(['games', 'export', `${server.url}/games/${id}/replay`], { env });
    expect(JSON.parse(exported.stdout)).toEqual({ id, ...(await recordOf(id)) });
  });
});

describe('searching', () => {
  test('a game is found by all that it holds, and follows a later hiding', async () => {
    const ada = await server.guest('Adaline Ørsted');
    const table = await openTable(server, { moderator: true, people: { 'red operative': ada } });
    await table.play('Straße', 1, 0);
    await table.send('blue spymaster', { type: 'challenge-clue', rule: 'foreign-word' });
    await table.send('moderator', { type: 'rule-on-clue', verdict: 'invalid' });
    await table.send('blue spymaster', { type: 'resign' });

    const all = `player=adaline&clue=STRASSE&word=Zebra&result=red&ruling=foreign-word&mode=classic&source=casual`;
    await eventually(async () => expect(await found(all)).toEqual([table.id]));
    expect(await search(`player=${ada.id}`)).toMatchObject({
      items: [{ id: table.id }],
      names: { [ada.id]: ada.name },
    });
    for (const other of ['result=blue', 'ruling=valid', 'word=zeb', 'team=owls', 'mode=duet']) {
      expect(await found(`player=${ada.id}&${other}`)).toEqual([]);
    }
    expect(await found(`player=${ada.id}&word=z%C3%A8bra`)).toEqual([table.id]);
    expect(await found('player=%25')).toEqual([]);

    await table.send('moderator', { type: 'hide-clue', clue: 1 });
    await eventually(async () => expect(await found('clue=strasse')).toEqual([]));
  });

  test('a clue that stood under protest is valid only once a review says so', async () => {
    const table = await openTable(server, { moderator: true });
    await table.play('porpoise', 1, 0);
    await table.send('blue spymaster', { type: 'challenge-clue', rule: 'form', protest: true });
    await table.send('blue spymaster', { type: 'resign' });
    await eventually(async () => expect(await found('clue=porpoise&ruling=any')).toEqual([table.id]));
    expect(await found('clue=porpoise&ruling=valid')).toEqual([]);

    await table.send('moderator', { type: 'review-clue', clue: 1, verdict: 'valid' });
    await eventually(async () => expect(await found('clue=porpoise&ruling=valid')).toEqual([table.id]));
  });

  test('pages follow each other without a gap, also after a rebuild', async () => {
    const teams = { red: 'Night Owls', blue: 'Foxes' };
    const { games } = await upload(...['a', 'b', 'c'].map((word) => ({ ...shortGame(word), teams })));
    expect(runCli(['rebuild'], { env: server.env }).status).toBe(0);

    const first = await search('team=owls+NIGHT&limit=2');
    const second = await search(`team=owls+NIGHT&limit=2&cursor=${first.next}`);
    expect([...first.items, ...second.items].map(({ id }) => id)).toEqual(
      games.map(({ id }) => id).reverse(),
    );
    expect(second.next).toBeNull();
  });
});
