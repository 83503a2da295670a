import type {
  GameView,
  LeagueView,
  Page,
  PersonalData,
  StoredPicture,
  TeamSignUp,
} from '@tradecraft/contracts';
import {
  describeOnRealServices,
  eventually,
  openTable,
  startServer,
  type TestServer,
} from '@tradecraft/testing';
import { randomUUID } from 'node:crypto';
import { readdirSync } from 'node:fs';
import type { Holding } from '../../src/platform/holdings';
import { Club } from '../leagues/club';
import { gif, wordCards } from '../packs/cards';
import { contentsOf, expectCaughtUp } from './sql';

/** They hold ids, or what belongs to a league or a game. A new table goes here, or in its feature's holdings. */
const IMPERSONAL = `
  events event_counter verifications boards spymaster_views bot_games cases archive next_games
  team_invitations rulebooks seasons season_teams
  case_calls rule_guidance
  analyses analysis_backlog puzzles
  rated_games rating_scopes tournament_outlines fixtures standings
  night_tables calendar_entries leagues teams tournaments voice_links hidden_clues hidden_notes answered_requests
  push_keys webhooks webhook_deliveries`
  .trim()
  .split(/\s+/);

async function readHoldings(): Promise<Holding[]> {
  const files = readdirSync(new URL('../../src', import.meta.url), { recursive: true, encoding: 'utf8' });
  const holdings: Holding[] = [];
  for (const file of files.filter((name) => name.endsWith('.holdings.ts')))
    holdings.push(...Object.values<Holding[]>(await import(`../../src/${file}`)).flat());
  return holdings;
}

describeOnRealServices('a person’s data', () => {
  let server: TestServer;
  const stored = () => contentsOf(server.env.DATABASE_URL as string);
  const tablesHolding = async (text: RegExp) =>
    Object.entries(await stored()).flatMap(([table, rows]) =>
      rows.some((row) => text.test(row)) ? table : [],
    );

  beforeAll(async () => (server = await startServer()));
  afterAll(() => server.stop());

  test('every table is either erased from, or known to hold nothing personal', async () => {
    const known = [...IMPERSONAL, ...(await readHoldings()).map(({ table }) => table)];
    expect(Object.keys(await stored()).filter((table) => !known.includes(table))).toEqual([]);
  });

  test('they download it, are erased from every table, and leave games and standings whole', async () => {
    const club = await Club.found(server, 2);
    const account = { name: 'Quillon', email: 'quillon@example.org', password: 'a long enough password' };
    const person = await club.team(1).guesser.enter('/accounts', account);
    const cup = await club.plan({ stages: [{ format: 'round-robin' }] });
    await cup.playAll(await cup.nextRound());

    const table = await openTable(server, { people: { 'blue operative': person } });
    await person.post(`/games/${table.id}/chat`, {
      id: randomUUID(),
      channel: 'table',
      text: 'Quillon says hello',
    });
    await person.post(`/games/${table.id}/overlays`);
    await person.post('/packs', {
      name: 'By Quillon',
      credit: 'Quillon',
      kind: 'words',
      cards: wordCards(25),
    });
    const { picture } = await person.post<StoredPicture>('/pictures', gif(1));
    await table.play('ocean', 1);
    await table.send(person, { type: 'challenge-clue', rule: 'letters', note: 'Quillon objects' });
    await eventually(() => expectCaughtUp(server.env.DATABASE_URL as string));
    const standings = (await cup.stage()).groups.map(({ rows }) => rows);

    const leaders = () => server.visitor.get<Page<{ name: string }>>(`/leaderboards?role=operative`);
    expect(JSON.stringify(await leaders())).toContain('Quillon');

    const download = await person.request<PersonalData>('GET', '/me/data');
    expect(download.headers.get('content-disposition')).toContain('attachment');
    expect(download.body).toMatchObject({
      profile: [{ name: 'Quillon', email: account.email }],
      chat: [{ text: 'Quillon says hello' }],
      notes: [{ text: 'Quillon objects' }],
      packs: [{ name: 'By Quillon', cards: wordCards(25) }],
      pictures: [{ path: picture }],
      overlayLinks: [{ game: table.id }],
      ratings: [{ role: 'operative' }, { role: 'operative' }],
      teams: [{ team: 'Team 01', name: 'Guesser 1' }],
    });
    expect(download.body.games).toHaveLength(2);
    expect(download.text).not.toContain(person.token);

    const socket = await person.connect();
    await person.call('DELETE', '/me');
    expect(await socket.closed).toBe(4401);
    expect(await tablesHolding(/quillon|Guesser 1/i)).toEqual([]);
    expect((await server.visitor.request('POST', '/sessions', { ...account, name: undefined })).status).toBe(
      401,
    );

    const { seats } = await server.visitor.get<GameView>(`/games/${table.id}`);
    expect(seats).toHaveLength(4);
    expect(JSON.stringify(seats)).toMatch(/Erased player \d+/);
    expect((await cup.stage()).groups.map(({ rows }) => rows)).toEqual(standings);
    expect((await leaders()).items).toHaveLength(2);
    for (const path of ['/leaderboards?role=operative', `/players/${person.id}`, '/archive']) {
      await eventually(async () => {
        expect(JSON.stringify(await server.visitor.get(path))).toMatch(/^(?!.*Quillon).*Erased player/);
      });
    }
    expect(await stored()).toMatchObject({ overlays: [], pictures: [] });
    const claim = `/leagues/${club.id}/teams/${club.team(1).id}/members/${person.id}/claim-link`;
    expect((await club.organiser.request('POST', claim, {})).status).toBeGreaterThanOrEqual(400);
  });

  test('an admin erases someone whom a captain signed up, and nobody else can', async () => {
    const [admin, captain] = [await server.admin(), await server.guest('Captain')];
    const { id } = await admin.post<LeagueView>('/leagues', { name: 'Open League' });
    const { signUps } = await admin.call<LeagueView>('PUT', `/leagues/${id}/sign-up-link`);
    const teammates = [{ name: 'Vesper', email: 'vesper@example.org' }];
    await captain.post(`/sign-ups/${signUps?.path?.split('#')[1]}`, { name: 'Owls', teammates });
    const [signUp] = (await admin.get<Page<TeamSignUp>>(`/leagues/${id}/sign-ups`)).items;
    await admin.post(`/leagues/${id}/sign-ups/${signUp?.id}/decision`, { approve: true });
    const vesper = /[\da-f-]{36}/.exec(
      (await stored()).people?.find((row) => row.includes('Vesper')) ?? '',
    )?.[0];

    expect((await captain.request('DELETE', `/people/${vesper}`)).status).toBe(403);
    await admin.call('DELETE', `/people/${vesper}`);
    expect(await tablesHolding(/vesper/i)).toEqual([]);
    expect((await admin.request('DELETE', '/me')).body.code).toBe('last-admin');
  });
});
