import {
  PACK_LIMITS,
  type GameView,
  type PackPreview,
  type PackSummary,
  type PackView,
  type StoredPicture,
  type WordList,
} from '@tradecraft/contracts';
import { type Client, openTable, runCli, startServer, Table, type TestServer } from '@tradecraft/testing';
import { unzipSync } from 'fflate';
import { randomUUID } from 'node:crypto';
import { workbookOf } from '../../../../libs/tabular/src/test/workbooks';
import { Club } from '../leagues/club';
import { gif, wordCards, words } from './cards';

let server: TestServer;
let ada: Client;
let ben: Client;

beforeAll(async () => {
  server = await startServer();
  [ada, ben] = await Promise.all([server.guest('Ada'), server.guest('Ben')]);
});
afterAll(() => server.stop());

const content = (more = {}) => ({ name: 'Mine', kind: 'words', cards: wordCards(25), ...more });
const make = (more = {}, owner = ada) => owner.post<PackView>('/packs', content(more));
const playWith = (pack: string | string[], options = {}) =>
  openTable(server, { pack, people: { 'red spymaster': ada }, ...options });
const wordsOf = ({ cards }: Pick<GameView, 'cards'>) => cards.map(({ word }) => word);
const upload = (bytes: Uint8Array) => ada.request<StoredPicture>('POST', '/pictures', bytes);

async function pictureCards(count: number, from = 0) {
  const uploads = await Promise.all(Array.from({ length: count }, (_, index) => upload(gif(from + index))));
  return uploads.map(({ body }) => body);
}

async function rematch(table: Table): Promise<Table> {
  await table.send('red spymaster', { type: 'resign' });
  const { rematch: id } = await table.send('blue spymaster', { type: 'rematch' });
  const next = new Table(await ada.get(`/games/${id}`), table.people);
  await next.send('blue spymaster', { type: 'start' });
  const seats = next.latest.seats.map(({ team, role, person }) => [
    `${team} ${role}`,
    Object.values(table.people).find(({ id }) => id === person),
  ]);
  return new Table(next.latest, Object.fromEntries(seats) as Table['people']);
}

describe('playing with a pack of words', () => {
  test('three games in a row from a 75-word pack give 75 different words, and keep its team names', async () => {
    const pack = await make({
      cards: wordCards(75),
      language: 'de',
      teamNames: { red: 'Nord', blue: 'Süd' },
    });
    const first = await playWith(pack.id);
    const second = await rematch(first);
    const third = await rematch(second);

    expect([first, second, third].flatMap(({ latest }) => wordsOf(latest)).sort()).toEqual(words(75).sort());
    expect(third.latest.pack).toEqual({ ids: [pack.id], name: 'Mine', language: 'de' });
    expect(third.latest.teams.map(({ name }) => name)).toEqual(['Nord', 'Süd']);
  });

  test('an edit reaches the next deal, and neither it nor deleting changes a dealt game', async () => {
    const { id } = await make();
    const table = await playWith(id);
    const before = await table.view(ada);

    await ada.call('PUT', `/packs/${id}`, content({ name: 'Renamed', cards: wordCards(25, 100) }));
    await ada.call('DELETE', `/packs/${id}`);

    expect(await table.view(ada)).toEqual(before);
    expect(wordsOf((await rematch(table)).latest).sort()).toEqual(words(25, 100).sort());
    expect((await ada.request('GET', `/packs/${id}`)).status).toBe(404);
    expect((await ada.request('POST', '/games', { mode: 'classic', pack: id })).body.code).toBe(
      'no-such-pack',
    );
  });

  test('mixed packs are one pile, with their shared words once', async () => {
    const packs = await Promise.all([make(), make({ cards: wordCards(25, 0).reverse() })]);
    const table = await playWith(packs.map(({ id }) => id));
    expect(wordsOf(table.latest).sort()).toEqual(words(25).sort());
  });
});

describe('rights', () => {
  const attempts = (who: Client, id: string) =>
    Promise.all(
      [
        who.request('GET', `/packs/${id}`),
        who.request('GET', `/packs/${id}/export`),
        who.request('POST', '/games', { mode: 'classic', pack: ['english', id] }),
        who.request('PUT', `/packs/${id}`, content()),
        who.request('DELETE', `/packs/${id}`),
      ].map(async (answer) => (await answer).status),
    );

  test('a private pack is closed to others, and a shared one can be used but not changed', async () => {
    const [closed, shared] = await Promise.all([make(), make({ shared: true })]);
    expect(await attempts(ben, closed.id)).toEqual([404, 404, 422, 404, 404]);
    expect(await attempts(ben, shared.id)).toEqual([200, 200, 200, 403, 403]);
    expect(await attempts(server.visitor, shared.id)).toEqual([200, 200, 401, 401, 401]);

    const listed = async (who: Client) =>
      (await who.get<{ items: PackSummary[] }>('/packs')).items.map(({ id }) => id);
    expect(await listed(ada)).toEqual(expect.arrayContaining(['english', closed.id, shared.id]));
    expect(await listed(ben)).toEqual(await listed(server.visitor));
  });

  test("a league's pack is its organisers' to manage, and its tournaments deal from it", async () => {
    const club = await Club.found(server, 2);
    const forLeague = content({ league: club.id });
    expect((await club.moderator.request('POST', '/packs', forLeague)).status).toBe(403);
    const { id } = await club.organiser.post<PackView>('/packs', forLeague);
    for (const other of [club.moderator, club.team(1).captain])
      expect(await attempts(other, id)).toEqual([404, 404, 422, 404, 404]);
    expect((await ben.request('POST', '/leagues', { name: 'Rivals', pack: id })).body.code).toBe(
      'no-such-pack',
    );

    const dee = await server.guest('Dee');
    await club.organiser.post(`/leagues/${club.id}/staff`, { role: 'organiser', person: dee.id });
    const { items } = await dee.get<{ items: PackSummary[] }>('/packs');
    expect(items.at(-1)).toMatchObject({ id, source: 'league', league: club.id, editable: true });
    await dee.call('PATCH', `/leagues/${club.id}`, { pack: id });
    await dee.call('DELETE', `/packs/${id}`);

    const cup = await club.plan({ stages: [{ format: 'round-robin' }] });
    await cup.nextRound();
    expect(wordsOf((await cup.begin(1)).latest).sort()).toEqual(words(25).sort());
  });

  test("a lobby can't be switched to someone else's private pack", async () => {
    const { id } = await make();
    const lobby = new Table(await ben.post('/games', { mode: 'classic' }), {});
    expect((await lobby.attempt(ben, { type: 'change-settings', pack: id })).body.code).toBe('no-such-pack');
  });
});

describe('reading and saving', () => {
  test('a pack that is sent twice, at once or after a change, is one pack', async () => {
    const [id, owner] = [randomUUID(), await server.guest('Cy')];
    await Promise.all([make({ id }, owner), make({ id }, owner)]);
    await make({ id, name: 'Renamed' }, owner);
    const { items } = await owner.get<{ items: PackSummary[] }>('/packs');
    expect(items.filter(({ editable }) => editable)).toMatchObject([{ id, name: 'Renamed' }]);
    expect((await ben.request('POST', '/packs', content({ id }))).body).toMatchObject({
      status: 409,
      code: 'id-taken',
    });
  });

  test('a small workbook that would fill the memory is refused, and the server carries on', async () => {
    const workbook = workbookOf([{ rows: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' }]);
    const { problems } = await ada.post<WordList>('/packs/word-lists', Buffer.from(workbook));
    expect(problems).toEqual([expect.stringMatching(/^Reading the file (needs more memory|took more than)/)]);
    expect((await ada.post<WordList>('/packs/word-lists', Buffer.from('fox'))).words).toEqual(['fox']);
  });

  test('the encoding can be given, to the API and on the command line', async () => {
    const file = Buffer.from('ni\xf1o', 'latin1');
    const expected = { words: ['nińo'], encoding: 'windows-1250' };
    expect(await ada.post('/packs/word-lists?encoding=windows-1250', file)).toMatchObject(expected);
    const { stdout } = runCli(['pack', 'check', '-', '--json', '--encoding', 'windows-1250'], {
      input: file,
    });
    expect(JSON.parse(stdout)).toMatchObject(expected);
  });

  test('a list reads alike through the API and the command line, and duplicates are named', async () => {
    const file = Buffer.from(`\ufeff${[...words(25), 'Café', ' CAFE\u0301 '].join(';')}`, 'utf16le');
    const expected = {
      words: [...words(25), 'Café'],
      duplicates: ['Café'],
      problems: [],
      encoding: 'utf-16',
      ignored: [],
      leftOut: [],
    };
    expect(await ada.post('/packs/word-lists', file)).toEqual(expected);

    const { status, stdout } = runCli(['pack', 'check', '-', '--json'], { input: file });
    expect([status, JSON.parse(stdout)]).toEqual([0, expected]);
  });

  test.each([
    [['-'], 'has 2 different words, and a pack needs at least 25'],
    [['no-such-file.txt'], 'there is no such file'],
  ])('pack check %s exits 1 with the cause', (file, cause) => {
    const { status, stdout } = runCli(['pack', 'check', ...file, '--json'], { input: 'fox, owl' });
    expect([status, (JSON.parse(stdout) as WordList).problems]).toEqual([
      1,
      [expect.stringContaining(cause)],
    ]);
  });

  test('the largest pack is saved, and its export reads back with formulas kept as text', async () => {
    const cards = [{ word: '=SUM(A1)' }, { word: 'Salt, pepper' }, { word: 'שלום' }, ...wordCards(4997)];
    const { id } = await make({ name: 'a"b/ש', cards });
    const { text, headers } = await ada.request('GET', `/packs/${id}/export`);

    expect(headers.get('content-disposition')).toContain("filename*=UTF-8''a_b_%D7%A9.csv");
    expect(text).toContain("'=SUM(A1)");
    const read = await ada.post<WordList>('/packs/word-lists', Buffer.from(text));
    expect(read.words).toEqual(cards.map(({ word }) => word));
  });

  test.each([
    [
      { cards: [...wordCards(24), { word: words(1)[0]?.toUpperCase() }] },
      'has 24 different cards, and needs at least 25',
    ],
    [{ cards: wordCards(5001) }, 'can hold at most 5,000'],
    [{ cards: [...wordCards(25), {}] }, 'Card 26 has no word'],
    [{ teamNames: { red: 'Owls', blue: 'OWLS' } }, 'different names'],
    [{ language: 'Deutsch!' }, 'not a language code'],
    [{ kind: 'pictures', cards: [{ picture: '/elsewhere/a.png' }] }, 'not uploaded to this server'],
  ])('a bad pack is refused with the cause (%#)', async (fault, cause) => {
    expect((await ada.request('POST', '/packs', content(fault))).body.detail).toContain(cause);
  });

  test('of two edits from one revision, the second is refused', async () => {
    const { id, revision } = await make();
    await ada.call('PUT', `/packs/${id}`, content({ name: 'First', revision }));
    expect((await ada.request('PUT', `/packs/${id}`, content({ revision }))).status).toBe(409);
    expect((await ada.get<PackView>(`/packs/${id}`)).name).toBe('First');
  });

  test('the quota holds when packs are made at once, and deleting frees a place', async () => {
    const cy = await server.guest('Cy');
    const answers = await Promise.all(
      Array.from({ length: PACK_LIMITS.packs + 2 }, () => cy.request<PackView>('POST', '/packs', content())),
    );
    expect(answers.flatMap(({ body }) => body.code ?? [])).toEqual(['too-many-packs', 'too-many-packs']);
    await cy.call('DELETE', `/packs/${answers.find(({ body }) => body.id)?.body.id}`);
    expect((await make({}, cy)).size).toBe(25);
  });
});

describe('pictures', () => {
  test('a game shows captions beside pictures, tells the rest apart, and keeps them after the pack is deleted', async () => {
    const [captioned, described, ...plain] = await pictureCards(20);
    const cards = [{ ...captioned, word: 'Owl' }, { ...described, description: 'A fox' }, ...plain];
    const pack = await make({ kind: 'pictures', cards });
    expect(pack.cards).toEqual(cards);
    const { latest } = await playWith(pack.id, { mode: 'pictures' });

    const zip = await fetch(`${server.url}/api/v1/packs/${pack.id}/export`, {
      headers: { authorization: `Bearer ${ada.token}` },
    });
    const files = unzipSync(new Uint8Array(await zip.arrayBuffer()));
    expect(Object.keys(files)).toHaveLength(21);
    expect(Buffer.from(files['001 Owl.gif'] ?? [])).toEqual(gif(0));
    await ada.call('DELETE', `/packs/${pack.id}`);

    expect(new Set(wordsOf(latest)).size).toBe(20);
    expect(latest.cards.filter(({ description }) => !description)).toMatchObject([
      { word: 'Owl', ...captioned },
    ]);
    const served = await fetch(`${server.url}${captioned?.picture}`);
    expect(Buffer.from(await served.arrayBuffer())).toEqual(gif(0));
    expect(Object.fromEntries(served.headers)).toMatchObject({
      'content-type': 'image/gif',
      'x-content-type-options': 'nosniff',
      'content-security-policy': "default-src 'none'; sandbox",
    });
  });

  test('two packs without captions mix with no picture lost', async () => {
    const packs = await Promise.all(
      [0, 20].map(async (from) => make({ kind: 'pictures', cards: await pictureCards(20, from) })),
    );
    const { latest } = await playWith(packs.map(({ id }) => id));
    expect(new Set(latest.cards.map(({ picture }) => picture)).size).toBe(25);
  });

  test('the same picture twice is merged, and one caption on two pictures is a problem', async () => {
    const [one, other] = await pictureCards(2);
    const cards = [{ ...one, word: 'Owl' }, (await upload(gif(0))).body, { ...other, word: 'OWL' }];
    const preview = await ada.post<PackPreview>('/packs/previews', { kind: 'pictures', cards });
    expect(preview).toEqual({
      cards: [cards[0], cards[2]],
      duplicates: ['Owl'],
      problems: ['Two pictures have the caption “OWL”. Change one.'],
    });
  });

  test('a copy of the built-in pictures is a pack, and one with a picture that is not here is not', async () => {
    const { cards, size } = await ada.get<PackView>('/packs/pictures');
    expect((await make({ kind: 'pictures', cards })).size).toBe(size);
    const lost = [{ picture: `/api/v1/pictures/${'0'.repeat(64)}` }, ...cards];
    const { body } = await ada.request('POST', '/packs', content({ kind: 'pictures', cards: lost }));
    expect(body.detail).toContain('card 1 is not on this server');
  });

  test.each([
    ['an SVG', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'), 422, 'SVG is not accepted'],
    ['too many pixels', gif(0, 5000), 422, '5000 × 5000 pixels'],
    ['too many bytes', Buffer.alloc(2 ** 21 + 1), 413, 'over the limit of 2,097,152 bytes'],
  ])('%s is refused', async (_, bytes, status, cause) => {
    expect((await upload(bytes)).body).toMatchObject({
      status,
      detail: expect.stringContaining(cause) as string,
    });
  });
});
