import type {
  Announcement,
  ControlRoom,
  GameView,
  LeagueSummary,
  LeagueWeek,
  MatchView,
  Me,
  MyMatches,
  MyNights,
  NightRoom,
  Page,
  Session,
  TournamentSummary,
} from '@tradecraft/contracts';
import { eventually, freePort, runCli, startServer, Table, type TestServer } from '@tradecraft/testing';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inboxOf } from '../notifications/inboxes';

const scratch = mkdtempSync(join(tmpdir(), 'tradecraft-demo-'));
const folder = join(scratch, 'demo');
afterAll(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

const demoIn = async (path: string) =>
  runCli(['demo', '--folder', path], { env: { PORT: String(await freePort()) } });

describe('the demo', () => {
  let demo: TestServer;
  let tournaments: Record<string, TournamentSummary>;

  const tokensFor = (role: string) =>
    [...demo.output.matchAll(new RegExp(`Enter as ${role}: .*/enter#(\\S+)`, 'g'))].map(([, token]) => token);
  /** A link works once, so this also waits for the next to be printed. */
  async function enterAs(role: string) {
    const tokens = tokensFor(role);
    const person = await demo.visitor.enter('/links/redeem', { token: tokens.at(-1) });
    await eventually(() => expect(tokensFor(role)).toHaveLength(tokens.length + 1));
    return person;
  }
  const pathOf = (name: string) => `/tournaments/${tournaments[name]?.id}`;
  const gamesOf = async (name: string) => {
    const { items } = await demo.visitor.get<Page<MatchView>>(`${pathOf(name)}/matches?limit=100`);
    const ids = items.flatMap(({ games }) => games.map(({ id }) => id));
    return Promise.all(ids.map((id) => demo.visitor.get<GameView>(`/games/${id}`)));
  };

  beforeAll(async () => {
    // No Postgres is there: the demo must not so much as try it.
    const storage = { DATABASE_URL: `postgres://nobody@127.0.0.1:${await freePort()}/real` };
    demo = await startServer({ storage, env: { RATE_LIMITS: 'on' }, args: ['demo', '--folder', folder] });
    await eventually(() => expect(tokensFor('player')).toHaveLength(1));
    const { items: leagues } = await demo.visitor.get<Page<LeagueSummary>>('/leagues');
    expect(leagues).toMatchObject([
      { name: 'Demo League', teams: 12 },
      { name: 'Demo Night', teams: 0 },
    ]);
    const { items } = await demo.visitor.get<Page<TournamentSummary>>(
      `/leagues/${leagues[0]?.id}/tournaments`,
    );
    tournaments = Object.fromEntries(items.map((tournament) => [tournament.name, tournament]));
  }, 120_000);
  afterAll(() => demo.stop());

  test('leaves DATA_DIR alone', () => {
    expect(readdirSync(demo.env.DATA_DIR as string)).toEqual([]);
  });

  test("has a cookie of its own, and leaves a real server's alone", async () => {
    const { headers, body } = await demo.visitor.request<Session>('POST', '/guests', { name: 'Ada' });
    expect(headers.getSetCookie()).toEqual([expect.stringMatching(/^tradecraft_demo=/)]);
    const meWith = async (name: string) =>
      (await demo.visitor.request<Me>('GET', '/me', undefined, { cookie: `${name}=${body.token}` })).body
        .person;
    expect(await meWith('tradecraft_demo')).toMatchObject({ name: 'Ada' });
    expect(await meWith('tradecraft_session')).toBeNull();
  });

  test('keeps its roles apart', async () => {
    const guest = await demo.guest('Visitor');
    const link = { token: tokensFor('moderator').at(-1), merge: true };
    expect((await guest.request('POST', '/links/redeem', link)).body).toMatchObject({ code: 'cannot-merge' });
  });

  test('has divisions, an announcement, a rulebook and a pool', async () => {
    const [league] = (await demo.visitor.get<Page<LeagueSummary>>('/leagues')).items;
    const read = (part: string) => demo.visitor.get(`/leagues/${league?.id}/${part}`);
    expect(await Promise.all(['seasons', 'announcements', 'rulebook', 'pool'].map(read))).toMatchObject([
      {
        items: [
          { status: 'running', divisions: [{ tournament: { teams: 8 } }, { tournament: { teams: 4 } }] },
        ],
      },
      { items: [{ title: 'A tour of the demo' }, { title: 'The second week is open' }] },
      { revision: 1 },
      { size: 3 },
    ]);
  });

  test('has a tour, whose links lead to things that are there', async () => {
    const organiser = await enterAs('organiser');
    const [league] = (await organiser.get<Page<LeagueSummary>>('/leagues')).items;
    const [tour] = (await organiser.get<Page<Announcement>>(`/leagues/${league?.id}/announcements`)).items;
    const linked = (pattern: RegExp) => pattern.exec(tour?.text ?? '')?.[1];

    const match = await organiser.get<MatchView>(`${linked(/(\/tournaments\/[^)]+)/)}`);
    expect(match.proposal?.slots).toHaveLength(3);
    expect(await organiser.get(`${linked(/(\/games\/[^/]+)/)}/story`)).toHaveProperty('chances');
    expect(await organiser.get(`/overlays/${linked(/\/overlay\/([^)]+)/)}`)).toMatchObject({
      status: 'playing',
    });
    expect((await organiser.request('GET', `/night-codes/${linked(/code=([^)]+)/)}`)).status).toBe(200);
    expect(await inboxOf(organiser, 'sign-up')).toHaveLength(1);
  });

  test('has a finished season, whose games were really played and ruled on', async () => {
    expect(tournaments['Demo Season']).toMatchObject({
      status: 'finished',
      winner: { name: expect.any(String) },
    });
    const games = await gamesOf('Demo Season');
    expect(games).toHaveLength(15);
    expect(games.filter(({ result }) => !result?.winner)).toEqual([]);
    expect(games.some(({ clues }) => clues.some(({ ruling }) => ruling?.how === 'moderator'))).toBe(true);
    expect((await demo.visitor.request('GET', `/games/${games[0]?.id}/replay`)).status).toBe(200);
  });

  test('has filled the inboxes of its moderator and its player', async () => {
    const moderator = await enterAs('moderator');
    await eventually(async () =>
      expect((await inboxOf(moderator, 'case-opened'))[0]?.path).toContain('/desk?case='),
    );
    const types = (await inboxOf(await enterAs('player'))).map(({ type }) => type);
    expect(types).toEqual(expect.arrayContaining(['round-published', 'match-result', 'champion']));
  });

  test('has a Swiss round that bots are playing, which the organiser can see', async () => {
    const organiser = await enterAs('organiser');
    const turns = async () => {
      const { tables } = await organiser.get<ControlRoom>(`${pathOf('Demo Swiss 1')}/control-room`);
      return tables.map(({ live }) => live?.turn?.number ?? 0);
    };
    await eventually(async () => expect(Math.max(...(await turns()))).toBeGreaterThan(1), {
      timeout: 40_000,
    });
  });

  test('has a weekly league in mid-week, with an offer for the player to answer', async () => {
    const [organiser, player] = [await enterAs('organiser'), await enterAs('player')];
    const { upcoming } = await player.get<MyMatches>('/me/matches');
    const match = upcoming.find(({ proposal }) => proposal);
    expect(match?.proposal?.slots).toHaveLength(3);
    const { tournaments: weeks } = await organiser.get<LeagueWeek>(`/leagues/${match?.league.id}/week`);
    const { matches = [] } = weeks.find(({ name }) => name === 'Weekly Season 1: First Division') ?? {};
    expect(matches.map(({ state }) => state).sort()).toEqual(['agreed', 'offered', 'played', 'unarranged']);
  });

  test('has a games night whose first round bots are playing', async () => {
    const host = await enterAs('host');
    const [night] = (await host.get<MyNights>('/me/nights')).items;
    await eventually(async () => {
      const { tables } = await host.get<NightRoom>(`/nights/${night?.id}/room`);
      expect(tables.map(({ state }) => state)).toEqual(
        Array(2).fill(expect.stringMatching(/playing|finished/)),
      );
    });
  });

  test("its bots don't count as absent", async () => {
    const organiser = await enterAs('organiser');
    await eventually(async () => {
      const { tables } = await organiser.get<ControlRoom>(`${pathOf('Demo Cup')}/control-room`);
      const playing = tables.flatMap(({ live }) => (live?.status === 'playing' ? live.sides : []));
      expect(playing.map(({ absent }) => absent)).toEqual(Array(6).fill([]));
    });
  });

  test('has three cases that wait a day, and play goes on after a ruling', async () => {
    const stopped = (await gamesOf('Demo Cup')).filter((game) => game.case);
    expect(stopped).toHaveLength(3);
    for (const game of stopped) expect(game.case?.deadline).toBeGreaterThan(Date.now() + 23 * 3_600_000);

    const [table, moderator] = [new Table(stopped[0] as GameView, {}), await enterAs('moderator')];
    const { version } = await table.send(moderator, { type: 'rule-on-clue', verdict: 'invalid' });
    await eventually(async () => expect((await table.view(moderator)).version).toBeGreaterThan(version));
  });

  test('gives the player a match that starts when they are ready, and leaves their moves to them', async () => {
    const player = await enterAs('player');
    const { upcoming } = await player.get<MyMatches>('/me/matches');
    const table = new Table(await player.get(`/games/${upcoming[0]?.currentGame}`), {});
    expect(table.latest.status).toBe('lobby');
    await table.send(player, { type: 'ready' });
    await eventually(async () => expect((await table.view(player)).turn?.actors).toEqual([player.id]), {
      timeout: 40_000,
    });
  });

  test('never empties the folder of a demo that is running', async () => {
    expect(await demoIn(folder)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('already running'),
    });
    expect((await demo.visitor.get<Page<LeagueSummary>>('/leagues')).items).toHaveLength(2);
  });
});

test("the demo never empties a folder that isn't a demo's", async () => {
  const precious = mkdtempSync(join(scratch, 'precious-'));
  writeFileSync(join(precious, 'notes.txt'), 'mine');
  expect(await demoIn(precious)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("not a demo's"),
  });
  expect(readdirSync(precious)).toEqual(['notes.txt']);
});
