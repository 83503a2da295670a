import type {
  GameAnalysis,
  GameRecord,
  Highlights,
  Puzzle,
  ScoredTry,
  Trends,
  TriedClue,
  Tries,
} from '@tradecraft/contracts';
import {
  avoidMidnight,
  type Client,
  eventually,
  openTable,
  runCli,
  startServer,
  type Table,
  type TestServer,
} from '@tradecraft/testing';
import { asLines, shortGame } from '../archive/records';
import { cardsOf, Club } from '../leagues/club';

let server: TestServer;
beforeAll(async () => (server = await startServer({ env: { RATE_LIMITS: 'on' } })));
afterAll(() => server.stop());

const analysed = (table: Table, who = server.visitor) =>
  eventually(
    async () => {
      const analysis = await who.get<Required<GameAnalysis>>(`/games/${table.id}/analysis`);
      expect(analysis.waiting).toBeUndefined();
      return analysis;
    },
    { timeout: 60_000 },
  );

/** Red finds three agents, and blue one. */
async function opening(options: Parameters<typeof openTable>[1] = {}): Promise<Table> {
  const table = await openTable(server, options);
  await table.play('pirate', 3, 0, 1, 8, 17);
  await table.play('lamp', 1, 11, 18);
  return table;
}
async function lostGame(options?: Parameters<typeof openTable>[1]): Promise<Table> {
  const table = await opening(options);
  await table.play('stripes', 1, 24);
  return table;
}

const ofTheKey = (id: string, who: Client) =>
  Promise.all(
    [
      ...['analysis', 'story', 'tries'].map((part) => who.request('GET', `/games/${id}/${part}`)),
      who.request('POST', `/games/${id}/clue-previews`, { clue: 1, word: 'ship' }),
      who.request('POST', `/games/${id}/tries`, { clue: 1, cards: [0] }),
    ].map(async (answer) => `${(await answer).status} ${(await answer).body.code}`),
  ).then((answers) => [...new Set(answers)]);

async function pictureOf(link: string): Promise<Buffer> {
  const html = await (await fetch(server.url + link)).text();
  const address = /property="og:image" content="([^"]*)"/.exec(html)![1]!.replaceAll('&#38;', '&');
  const response = await fetch(address);
  expect(response.headers.get('content-type')).toBe('image/png');
  return Buffer.from(await response.arrayBuffer());
}

/** A league's only game, in which the first clue finds two agents and the fourth the assassin. */
async function leagueGame(settings: Parameters<typeof Club.found>[2]) {
  const club = await Club.found(server, 2, settings);
  const cup = await club.plan({ stages: [{ format: 'round-robin' }] });
  await cup.nextRound();
  const table = await cup.begin(1);
  const answer = (await cardsOf(table, table.latest.turn!.team!)).slice(0, 2);
  const bystanders = await cardsOf(table, 'bystander');
  await table.play('xylophone', 2, ...answer, bystanders[0]!);
  for (const card of [bystanders[1]!, bystanders[2]!, ...(await cardsOf(table, 'assassin'))])
    await table.play('quartz', 1, card);
  await eventually(async () => {
    const { items } = await club.organiser.get<{ items: unknown[] }>(`/archive?tournament=${cup.id}`);
    expect(items).toHaveLength(1);
  });
  return { club, cup, table, answer };
}

describe('the daily puzzle', () => {
  test('comes from a league’s game only while that is public, and otherwise from bots', async () => {
    const { club, table, answer } = await leagueGame({ visibility: 'private' });
    const show = (visibility: string) => club.organiser.call('PATCH', `/leagues/${club.id}`, { visibility });
    await show('public');
    const [ada, ben] = [await server.guest('Ada'), await server.guest('Ben')];
    await avoidMidnight();
    const puzzle = await ada.get<Puzzle>('/puzzle');
    expect(puzzle).toMatchObject({ source: 'game', word: 'xylophone', count: 2, streak: 0 });
    const guess = (who: Client, card?: number) =>
      who.request<Puzzle>('POST', `/puzzles/${puzzle.id}/guesses`, { card });

    await guess(ada, answer[0]);
    const halfway = await guess(ada, answer[0]);
    expect(halfway.body.picks).toEqual([{ card: answer[0], mark: 'meant' }]);
    expect(halfway.body.cards.filter(({ identity }) => identity)).toHaveLength(1);
    expect(halfway.text).not.toContain(table.id);

    const assassin = table.latest.cards.findIndex(({ identity }) => identity === 'assassin');
    expect((await guess(ben, assassin)).body).toMatchObject({ streak: 0, done: { solved: false, answer } });
    expect((await guess(ben, answer[0])).body.code).toBe('puzzle-done');
    expect((await guess(ada, answer[1])).body).toMatchObject({
      streak: 1,
      done: { solved: true, game: { id: table.id, move: 1 }, crowd: { people: 2, solved: 1 } },
    });

    await show('private');
    expect((await guess(await server.guest('Cy'), 0)).body.code).toBe('puzzle-over');
    const ofBots = await ada.get<Puzzle>('/puzzle');
    expect(ofBots).toMatchObject({ source: 'bots', picks: [], streak: 1 });
    expect(ofBots.cards.filter(({ identity }) => identity)).toEqual([]);
  });
});

describe('a game’s analysis', () => {
  test('is refused for every caller until the end is public', async () => {
    const [running, delayed] = [await opening(), await lostGame({ rules: { spectatorDelaySeconds: 600 } })];
    for (const table of [running, delayed]) {
      for (const who of [server.visitor, table.person('red spymaster'), await server.admin()])
        expect(await ofTheKey(table.id, who)).toEqual(['409 not-finished']);
    }
    const player = delayed.person('red spymaster');
    expect(await player.get(`/players/${player.id}/trends`)).toEqual({ roles: [] });
  });

  test('has its chances at once, its words after a wait, and nothing of a hidden clue', async () => {
    const table = await lostGame({ moderator: true });
    const first = await server.visitor.get<GameAnalysis>(`/games/${table.id}/analysis`);
    const record = await server.visitor.get<GameRecord>(`/games/${table.id}/record`);
    expect(first.waiting).toEqual({ ahead: 0 });
    expect(first.chances).toHaveLength(record.moves.length + 1);
    expect(runCli(['games', 'analyse', '-', '--json'], { input: asLines(record) }).stdout).toBe(
      asLines({ chances: first.chances }),
    );

    const { words } = await analysed(table);
    expect(words.clues[2]?.pull?.cards).toContainEqual(expect.objectContaining({ card: 24, danger: true }));
    expect(words.clues[0]?.alternatives).toHaveLength(3);

    await table.send(await server.admin(), { type: 'hide-clue', clue: 1 });
    const after = await analysed(table);
    expect(after.words.clues[0]?.pull).toBeUndefined();
    expect(after.bestClue?.clue).toBe(2);
    const attempt = await server.visitor.request('POST', `/games/${table.id}/tries`, { clue: 1, cards: [] });
    expect(attempt.status).toBe(422);
  });

  test('lets anyone try a clue, so often', async () => {
    const [table, ada] = [await lostGame(), await server.guest('Ada')];
    const attempt = (word: string, clue = 2) =>
      ada.request<TriedClue>('POST', `/games/${table.id}/clue-previews`, { clue, word });
    expect((await attempt('sewing')).body.pull.cards.slice(0, 2).map(({ card }) => card)).toContain(13);
    expect((await attempt('mice')).body.verdict).toBe('invalid');
    expect((await attempt('zzqx')).body.pull.known).toBe(false);
    const flood = await Promise.all(Array.from({ length: 40 }, () => attempt('ship', 9)));
    expect(new Set(flood.map(({ status }) => status))).toEqual(new Set([404, 429]));
  });

  test('keeps a first try at guessing along, and shows the others’', async () => {
    const [table, ada, ben] = [await lostGame(), await server.guest('Ada'), await server.guest('Ben')];
    const attempt = (who: Client, ...cards: number[]) =>
      who.post<ScoredTry>(`/games/${table.id}/tries`, { clue: 1, cards });
    await attempt(ada, 0, 17, 1);
    expect(await attempt(ada, 0, 1, 8)).toMatchObject({ cards: [0, 17], found: 1, others: { people: 0 } });
    await attempt(server.visitor, 24);
    const others = { people: 1, found: 1, picks: [0, 17].map((card) => ({ card, people: 1 })) };
    expect(await attempt(ben, 0, 1)).toEqual({ clue: 1, cards: [0, 1], found: 2, others });
    expect((await ada.get<Tries>(`/games/${table.id}/tries`)).items).toMatchObject([
      { found: 1, others: { found: 2 } },
    ]);
  });

  test('of a private league reaches only its members, also as highlights and trends, and has no picture', async () => {
    const { club, cup, table } = await leagueGame({ visibility: 'private' });
    const { captain } = club.team(1);
    expect(await ofTheKey(table.id, server.visitor)).toEqual(['404 not-found']);
    expect((await captain.request('GET', `/games/${table.id}/picture.png`)).status).toBe(404);
    expect(await server.visitor.get(`/players/${captain.id}/trends`)).toEqual({ roles: [] });
    expect((await captain.get<Trends>(`/players/${captain.id}/trends`)).roles).toMatchObject([
      { role: 'spymaster', total: { games: 1, clues: 2, small: true } },
    ]);

    const highlights = () => captain.get<Highlights>(`${cup.path}/highlights`);
    await eventually(
      async () =>
        expect(await highlights()).toMatchObject({
          analysed: 1,
          bestClues: [{ word: 'xylophone', found: 2 }],
          closestGames: [{ game: table.id }],
        }),
      { timeout: 60_000 },
    );
    await table.send(club.moderator, { type: 'hide-clue', clue: 1 });
    expect((await highlights()).bestClues).toEqual([]);
  });
});

test('a link’s picture shows the end, unless the link is spoiler-free or the end is delayed', async () => {
  const lost = await lostGame();
  const { people } = lost;
  const won = await opening({ people });
  await won.play('everything', 6, 2, 3, 4, 5, 6, 7);
  const both = (query: string) =>
    Promise.all([lost, won].map(({ id }) => pictureOf(`/games/${id}/replay${query}`)));
  const areSame = ([one, other]: Buffer[]) => one!.equals(other!);

  expect(areSame(await both(''))).toBe(false);
  for (const query of ['?watch=spoiler-free', '?watch=guess&move=3', '?move=5'])
    expect(areSame(await both(query))).toBe(true);

  const rules = { spectatorDelaySeconds: 600 };
  const delayed = [await lostGame({ people, rules }), await openTable(server, { people, rules })];
  expect(areSame(await Promise.all(delayed.map(({ id }) => pictureOf(`/games/${id}`))))).toBe(true);
});

test('`games analyse` reports a bad record by its line, and analyses the rest', () => {
  const outOfTurn = { ...shortGame('early'), moves: [{ type: 'guess', team: 'red', card: 0 }] };
  const input = asLines(shortGame('first'), '{"mode": nonsense', outOfTurn, shortGame('last'));
  const { status, stdout, stderr } = runCli(['games', 'analyse', '-', '--json'], { input });
  const chances = [expect.any(Number), expect.any(Number), 0];
  expect(status).toBe(1);
  expect(stderr).toMatch(/^line 2: .*\nline 3, move 1: /);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([{ chances }, { line: 2 }, { line: 3, move: 1 }, { chances }]);
});
