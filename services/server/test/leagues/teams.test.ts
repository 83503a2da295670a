import type {
  ClaimLink,
  ClaimLinks,
  DeviceNotice,
  LeagueTeam,
  LeagueView,
  MyMatches,
  Page,
  Redeemed,
  RosterPreview,
  SignUpForm,
  StaffAdded,
  TeamSignUp,
} from '@tradecraft/contracts';
import { type Client, startServer, type TestServer } from '@tradecraft/testing';
import { rosterOf } from './club';

const ROSTER = `Team,Player,Email,Role
=SUM(A1),Zoë Park,zoe@example.com,captain
=SUM(A1),Omar Reed,,
Dead Drops,Noor Haddad,noor@example.com,
Dead Drops,Léo Blanc,leo@example.com,substitute
`;

let server: TestServer;
let organiser: Client;
let league: string;

beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());
beforeEach(async () => {
  organiser = await server.guest('Organiser');
  league = `/leagues/${(await organiser.post<LeagueView>('/leagues', { name: 'Spring', visibility: 'private' })).id}`;
});

const upload = (text: string | Buffer, route = 'roster') =>
  organiser.request<RosterPreview>('POST', `${league}/${route}`, Buffer.from(text));
const teams = async (query = '', who = organiser) =>
  (await who.get<Page<LeagueTeam>>(`${league}/teams?${query}`)).items;
const tokenOf = ({ path }: { path: string | null }) => path?.split('#')[1];
const claim = (link: ClaimLink) => server.visitor.enter('/links/redeem', { token: tokenOf(link) });
const placeOf = (team: LeagueTeam, index: number) =>
  `${league}/teams/${team.id}/members/${team.members[index]?.id}`;

describe('a roster', () => {
  test('is previewed before anything is stored, and importing it twice, even at once, adds nothing', async () => {
    expect((await upload(ROSTER, 'roster/preview')).body).toMatchObject({
      newTeams: 2,
      newPlayers: 4,
      problems: [],
    });
    expect(await teams()).toEqual([]);

    const imports = await Promise.all([upload(ROSTER), upload(ROSTER.replaceAll(',', ';')), upload(ROSTER)]);
    expect(imports.map(({ body }) => body.newPlayers).sort()).toEqual([0, 0, 4]);
    expect((await teams()).map(({ members }) => members.map(({ role }) => role))).toEqual([
      ['captain', 'player'],
      ['captain', 'substitute'],
    ]);
  });

  test('with a problem is not half imported', async () => {
    await upload(ROSTER);
    const more = 'Team,Player\nOwls,Ivy\nOwls,Kim\nBats,Omar Reed\nBats,Sam\nSolo,Al';
    expect((await upload(more, 'roster/preview')).body.problems).toEqual([
      { row: 4, message: expect.stringContaining('Omar Reed already plays for =SUM(A1)') },
      { row: 6, message: expect.stringContaining('Solo has only 1 player') },
    ]);
    expect((await upload(more)).body).toMatchObject({
      status: 422,
      code: 'bad-roster',
      detail: expect.stringMatching(/^Row 4: /),
    });
    expect(await teams()).toHaveLength(2);
  });

  test('can add one player to a team that exists', async () => {
    await upload(ROSTER);
    expect((await upload('Team,Player\ndead drops,Kim')).body).toMatchObject({ newTeams: 0, newPlayers: 1 });
    expect((await teams('q=KIM')).map(({ name, members }) => [name, members.length])).toEqual([
      ['Dead Drops', 3],
    ]);
  });

  test('is exported with formulas as text, and the export imports as the same roster', async () => {
    await upload(ROSTER);
    const { text } = await organiser.request('GET', `${league}/roster.csv`);
    expect(text).toContain("'=SUM(A1),Zoë Park,zoe@example.com,captain");
    expect((await upload(text)).body).toMatchObject({ newTeams: 0, newPlayers: 0 });
  });

  test('can have 512 teams, which come in pages, but not more than 2 MB', async () => {
    expect((await upload(rosterOf(512))).body.newTeams).toBe(512);
    const names = new Set<string>();
    for (let cursor: string | null = ''; cursor !== null;) {
      const page: Page<LeagueTeam> = await organiser.get(
        `${league}/teams?limit=100${cursor && '&cursor='}${cursor}`,
      );
      for (const { name } of page.items) names.add(name);
      cursor = page.next;
    }
    expect(names.size).toBe(512);
    expect((await upload(Buffer.alloc(2 * 1024 * 1024 + 1, 'a'))).body.code).toBe('too-large');
  });
});

describe('a claim link', () => {
  let team: LeagueTeam;
  beforeEach(async () => {
    await upload(ROSTER);
    team = (await teams('q=drops'))[0]!;
  });
  const issue = (index: number, who = organiser) =>
    who.request<ClaimLink>('POST', `${placeOf(team, index)}/claim-link`);
  const redeem = (link: ClaimLink) =>
    server.visitor.request<Redeemed>('POST', '/links/redeem', { token: tokenOf(link) });

  test('works once, leads to the next match, and can be revoked', async () => {
    const { items } = await organiser.post<ClaimLinks>(`${league}/claim-links`, { team: team.id });
    expect((await redeem(items[0]!)).body).toMatchObject({
      person: { name: 'Noor Haddad' },
      next: '/me/matches',
    });
    expect((await redeem(items[0]!)).status).toBe(410);
    expect((await teams('q=drops'))[0]?.members.map(({ claim }) => claim)).toEqual(['claimed', 'link-out']);

    await organiser.call('DELETE', `${placeOf(team, 1)}/claim-link`);
    expect((await redeem(items[1]!)).status).toBe(410);
  });

  test("comes from a captain only until the place is claimed, and players never see each other's addresses", async () => {
    const captain = await claim((await issue(0)).body);
    const link = await issue(1, captain);
    await claim(link.body);

    expect((await issue(1, captain)).status).toBe(403);
    expect(JSON.stringify([link.body, await teams('', captain)])).not.toContain('@');
    expect((await captain.get<MyMatches>('/me/matches')).teams).toMatchObject([
      { name: 'Dead Drops', role: 'captain' },
    ]);
  });

  test('shows moderators each new device, also after it signs out', async () => {
    await claim((await issue(0)).body);
    await (await claim((await issue(0)).body)).call('DELETE', '/sessions/current');

    const { items } = await organiser.get<Page<DeviceNotice>>(`${league}/devices`);
    expect(items.map(({ person, team, number }) => [person.name, team.name, number])).toEqual([
      ['Noor Haddad', 'Dead Drops', 2],
      ['Noor Haddad', 'Dead Drops', 1],
    ]);
  });

  test('is not made for someone who has since got an account, or a league of their own', async () => {
    await (
      await claim((await issue(0)).body)
    ).post('/accounts', { email: 'noor@example.com', password: 'a long password' });
    await (await claim((await issue(1)).body)).post('/leagues', { name: 'Breakaway' });
    expect([(await issue(0)).body.code, (await issue(1)).body.code]).toEqual(['own-sign-in', 'own-sign-in']);
  });
});

test('a team signs up by link, and is in the league once approved', async () => {
  const { signUps } = await organiser.call<LeagueView>('PUT', `${league}/sign-up-link`);
  const form = `/sign-ups/${tokenOf(signUps!)}`;
  const captain = await server.guest('Ivy');
  await captain.post(form, { name: 'Owl', teammates: [{ name: 'Kim' }] });
  await captain.post(form, { name: 'Owls', teammates: [{ name: 'Kim' }] });
  expect((await captain.request('GET', league)).status).toBe(404);

  const { items } = await organiser.get<Page<TeamSignUp>>(`${league}/sign-ups`);
  expect(items).toMatchObject([{ name: 'Owls', captain: { name: 'Ivy' } }]);
  const decide = () =>
    organiser.request('POST', `${league}/sign-ups/${items[0]?.id}/decision`, { approve: true });
  expect([(await decide()).status, (await decide()).status]).toEqual([200, 409]);
  expect((await captain.get<SignUpForm>(form)).yours?.status).toBe('approved');
  expect((await captain.get<LeagueView>(league)).you.team).toMatchObject({ name: 'Owls', role: 'captain' });

  expect(
    (await captain.request('POST', form, { name: 'Bats', teammates: [{ name: 'Al' }] })).body,
  ).toMatchObject({ detail: 'Ivy already plays for Owls.' });
  const link = await organiser.post<ClaimLink>(`${placeOf((await teams())[0]!, 0)}/claim-link`);
  expect((await claim(link)).id).toBe(captain.id);
  await organiser.call('DELETE', `${league}/sign-up-link`);
  expect((await captain.request('POST', form, { name: 'Bats', teammates: [{ name: 'Al' }] })).status).toBe(
    410,
  );
});

test('a team keeps a captain, two players and a name of its own', async () => {
  await upload(ROSTER);
  const [sums, drops] = (await teams()) as [LeagueTeam, LeagueTeam];
  const detail = async (method: string, path: string, body?: object) =>
    (await organiser.request<object>(method, path, body)).body.detail;

  expect(await detail('DELETE', placeOf(drops, 1))).toMatch('only 1 player');
  expect(await detail('PATCH', placeOf(drops, 0), { role: 'player' })).toMatch('needs a captain');
  expect(await detail('PATCH', `${league}/teams/${sums.id}`, { name: 'DEAD DROPS' })).toMatch(
    'already has a team',
  );
  expect(
    await detail('POST', `${league}/teams`, { name: 'Twins', players: [{ name: 'Al' }, { name: 'al' }] }),
  ).toMatch('same player twice');

  await organiser.post(`${league}/teams/${drops.id}/members`, { name: 'Kim' });
  await organiser.call('PATCH', placeOf(drops, 1), { team: sums.id });
  expect((await teams('q=léo')).map(({ name }) => name)).toEqual(['=SUM(A1)']);
  await organiser.call('DELETE', `${league}/teams/${drops.id}`);
  expect(await teams()).toHaveLength(1);
});

test('staff can be added by name, and the last organiser stays', async () => {
  const { link } = await organiser.post<StaffAdded>(`${league}/staff`, { role: 'moderator', name: 'Mo' });
  const moderator = await server.visitor.enter('/links/redeem', { token: tokenOf(link!) });
  expect((await moderator.get<LeagueView>(league)).you).toMatchObject({ moderator: true, organiser: false });

  await organiser.call('DELETE', `${league}/staff/${moderator.id}/moderator`);
  expect((await moderator.request('GET', league)).status).toBe(404);
  expect(
    (await organiser.request<object>('DELETE', `${league}/staff/${organiser.id}/organiser`)).body.code,
  ).toBe('last-organiser');
});

test("a league's rules are its preset with its changes, and bad settings name their cause", async () => {
  const change = (changes: object) => organiser.request<LeagueView>('PATCH', league, changes);
  expect((await change({ preset: 'blitz', rules: { guessSeconds: 30 } })).body.rules).toMatchObject({
    clueSeconds: 45,
    guessSeconds: 30,
  });
  expect((await change({ timeZone: 'Mars/Olympus' })).body.code).toBe('bad-time-zone');
  expect((await change({ pack: 'missing' })).body.code).toBe('no-such-pack');
  expect((await change({ description: 'a\0b' })).status).toBe(400);
});
