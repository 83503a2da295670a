import {
  type Announcement,
  DAY_MS,
  type LeagueHome,
  type MyRequests,
  type Page,
  type Rulebook,
  type SeasonView,
  type TournamentPlanInput,
  WEEK_MS,
} from '@tradecraft/contracts';
import { describeOnRealServices, startServer, type TestServer } from '@tradecraft/testing';
import { inboxOf, told } from '../notifications/inboxes';
import { Club, Cup, favourite, underdog } from './club';

let server: TestServer;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

const TABLE: TournamentPlanInput = { seeding: 'manual', stages: [{ format: 'round-robin' }] };

const idsOf = (club: Club, ...numbers: number[]) => numbers.map((number) => club.team(number).id);
const cupsOf = (club: Club, { divisions }: SeasonView) =>
  divisions.map(({ tournament }) => new Cup(club, tournament!.id));

/** Such as "1 2 | 3 4", with the teams that don't play left out. */
const ladderOf = ({ divisions, draft }: SeasonView) =>
  divisions
    .map((_, level) => draft!.teams.filter(({ division }) => division === level + 1))
    .map((teams) => teams.map(({ name }) => Number(name.slice(-2))).join(' '))
    .join(' | ');

async function enterRound(cup: Cup, pick = favourite): Promise<void> {
  for (const match of await cup.nextRound())
    await cup.send({
      type: 'set-result',
      match: match.number,
      ruling: { kind: 'entered', games: [{ winner: pick(match) }] },
    });
}

test('two divisions are played, and the next season follows from their results and the captains’ answers', async () => {
  const club = await Club.found(server, 9, { timeZone: 'Europe/Berlin' });
  const { organiser } = club;
  const league = `/leagues/${club.id}`;
  const divisions = [
    { name: 'Premier', teams: idsOf(club, 1, 2, 3, 4) },
    { name: 'Challengers', teams: idsOf(club, 5, 6, 7, 8) },
  ];
  const firstRound = `${new Date(Date.now() + 2 * DAY_MS).toISOString().slice(0, 10)}T19:30`;
  const plan = {
    ...TABLE,
    stages: [{ format: 'round-robin', schedule: { firstRound, every: 1, unit: 'weeks' } }],
  };
  const draft = await organiser.post<SeasonView>(`${league}/seasons`, {
    name: 'Season 9',
    promoted: 1,
    divisions,
    plan,
  });
  const cups = cupsOf(club, await organiser.post<SeasonView>(`${league}/seasons/${draft.id}/start`));
  expect((await told(club.team(5).guesser, 'season-started')).text).toBe(
    'Season 9 is set: Team 05 plays in Challengers.',
  );

  for (const cup of cups) await enterRound(cup);
  const home = await club.team(8).guesser.get<LeagueHome>(`${league}/home`);
  expect(home.tournaments.map(({ name, tables }) => [name, tables[0]?.rows.map(({ zone }) => zone)])).toEqual(
    [
      ['Season 9: Premier', [undefined, undefined, undefined, 'relegation']],
      ['Season 9: Challengers', ['promotion', undefined, undefined, undefined]],
    ],
  );
  expect([home.results.length, home.champions]).toEqual([4, []]);

  let next = await organiser.post<SeasonView>(`${league}/next-season`);
  const path = `${league}/seasons/${next.id}`;
  expect((await organiser.request('POST', `${league}/next-season`, {})).body.code).toBe('has-draft');
  expect((await organiser.request('POST', `${path}/start`, {})).body.detail).toMatch(
    /Season 9: Premier is not over yet/,
  );
  const weeks =
    (Date.parse(`${next.draft?.plan.stages[0]?.schedule?.firstRound}Z`) - Date.parse(`${firstRound}Z`)) /
    WEEK_MS;
  expect([next.name, weeks]).toEqual(['Season 10', 3]);

  for (const cup of [...cups, ...cups]) await enterRound(cup);
  next = await organiser.get(path);
  expect(ladderOf(next)).toBe('1 2 3 5 | 4 6 7 8');
  expect((await told(club.team(2).captain, 'season-question')).text).toBe(
    'Is Team 02 returning for Season 10 of Test League?',
  );
  expect((await club.team(2).captain.get<MyRequests>('/me/requests')).seasons).toHaveLength(1);

  const answer = (team: number, plays: boolean) =>
    club.team(team).captain.call<SeasonView>('PUT', `${path}/teams/${club.team(team).id}/answer`, { plays });
  await answer(9, true);
  const after = await answer(2, false);
  expect(ladderOf(after)).toBe('1 3 4 5 | 6 7 8 9');
  expect(after.draft?.teams.map(({ move }) => move).join(' ')).toBe(
    'stays stays reprieved promoted stays stays stays new out',
  );
  expect((await club.team(2).captain.get<MyRequests>('/me/requests')).seasons).toEqual([]);
  expect((await organiser.request('POST', `${path}/start`, { preview: next.draft?.preview })).body.code).toBe(
    'preview-changed',
  );

  const strict = await organiser.call<SeasonView>('PATCH', path, { keepsSilent: false });
  expect(strict.draft?.problems[0]).toMatch(/^Premier: /);
  await organiser.call('PATCH', path, { keepsSilent: true });
  next = await organiser.call('PATCH', `${path}/teams`, { teams: [{ team: club.team(9).id, division: 1 }] });
  const [top] = cupsOf(
    club,
    await organiser.post<SeasonView>(`${path}/start`, { preview: next.draft?.preview }),
  );
  expect((await top!.view()).entrants.map(({ id }) => id)).toEqual(idsOf(club, 1, 3, 4, 5, 9));
  expect((await inboxOf(club.team(1).captain, 'season-question'))[0]?.actions).toEqual([]);

  const { champions, tournaments } = await server.visitor.get<LeagueHome>(`${league}/home`);
  expect(champions.map(({ team }) => team.name)).toEqual(['Team 01', 'Team 05']);
  expect(tournaments.map(({ name }) => name)).toEqual(['Season 10: Premier', 'Season 10: Challengers']);
});

test('existing tournaments become a season, whose play-offs decide who goes up', async () => {
  const club = await Club.found(server, 6);
  const league = `/leagues/${club.id}`;
  const plan: TournamentPlanInput = {
    stages: [{ format: 'round-robin', advance: 2 }, { format: 'single-elimination' }],
  };
  const divisions = [];
  for (const [name, teams] of [
    ['Upper', idsOf(club, 1, 2, 3)],
    ['Lower', idsOf(club, 4, 5, 6)],
  ] as const) {
    const cup = await club.plan(plan, { name, teams });
    for (const pick of [favourite, favourite, favourite, underdog]) await enterRound(cup, pick);
    divisions.push({ name, tournament: cup.id });
  }
  await club.organiser.post(`${league}/adopted-seasons`, { name: '2026/27', promoted: 1, divisions });
  const again = await club.organiser.request('POST', `${league}/adopted-seasons`, {
    name: 'Again',
    divisions,
  });
  expect(again.body.code).toBe('in-a-season');

  const next = await club.organiser.post<SeasonView>(`${league}/next-season`);
  expect([next.name, ladderOf(next)]).toEqual(['2027/28', '2 1 5 | 3 4 6']);
});

test('an announcement reaches everyone once, and a rulebook is not saved over a newer one', async () => {
  const club = await Club.found(server, 2);
  const league = `/leagues/${club.id}`;
  const { id } = await club.organiser.post<Announcement>(`${league}/announcements`, {
    title: 'Finals moved',
  });
  await club.organiser.call('PUT', `${league}/announcements/${id}`, {
    title: 'Finals moved',
    text: 'To **May**.',
  });
  for (const who of [club.moderator, club.team(2).guesser])
    expect((await told(who, 'announcement')).text).toBe('Test League announces: Finals moved');
  expect((await server.visitor.get<Page<Announcement>>(`${league}/announcements`)).items).toMatchObject([
    { text: 'To **May**.' },
  ]);
  await club.organiser.call('DELETE', `${league}/announcements/${id}`);
  expect(await inboxOf(club.moderator, 'announcement')).toEqual([]);

  const save = (text: string) => club.organiser.request('PUT', `${league}/rulebook`, { text, revision: 0 });
  expect([(await save('Be kind')).status, (await save('Be quick')).body.code]).toEqual([
    200,
    'rulebook-changed',
  ]);
  expect(await server.visitor.get<Rulebook>(`${league}/rulebook`)).toMatchObject({
    text: 'Be kind',
    revision: 1,
  });
});

describeOnRealServices('two organisers at once', () => {
  test('draft one season, and start it once', async () => {
    const club = await Club.found(server, 4);
    const league = `/leagues/${club.id}`;
    const divisions = [idsOf(club, 1, 2), idsOf(club, 3, 4)].map((teams, level) => ({
      name: `D${level}`,
      teams,
    }));
    const organisers = [club.organiser, await server.admin()];
    const both = (path: string, body: object) =>
      Promise.all(organisers.map((who) => who.request<SeasonView>('POST', path, body)));

    const drafts = await both(`${league}/seasons`, { name: 'Spring', divisions, plan: TABLE });
    expect(drafts.map(({ status }) => status).sort()).toEqual([200, 409]);
    const starts = await both(
      `${league}/seasons/${drafts.find(({ status }) => status === 200)?.body.id}/start`,
      {},
    );
    expect(starts.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect((await club.organiser.get<Page<unknown>>(`${league}/tournaments`)).items).toHaveLength(2);
  });
});
