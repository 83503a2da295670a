import {
  type GameView,
  type LeagueSummary,
  type LeagueView,
  type Page,
  type SignUpForm,
  type TournamentOrder,
  TournamentRequest,
} from '@tradecraft/contracts';
import { type Client, eventually, startServer, type TestServer } from '@tradecraft/testing';
import { randomUUID } from 'node:crypto';
import { Club, type Cup, rosterOf } from './club';

const ROLES = [
  'visitor',
  'stranger',
  'rival organiser',
  'player',
  'other captain',
  'captain',
  'moderator',
  'organiser',
  'admin',
] as const;
type Role = (typeof ROLES)[number];

const OUTSIDERS: Role[] = ['visitor', 'stranger', 'rival organiser'];
const ORGANISERS: Role[] = ['organiser', 'admin'];
const STAFF: Role[] = ['moderator', ...ORGANISERS];
const CAPTAIN_TOO: Role[] = ['captain', ...ORGANISERS];
const PLAYERS: Role[] = ['player', 'captain'];
const SIGNED_IN = ROLES.filter((role) => role !== 'visitor');
const ANYONE = [...ROLES];

const L = '/leagues/{league}';
const TEAM = `${L}/teams/{team}`;
const MEMBER = `${TEAM}/members/{person}`;
const T = '/tournaments/{id}';
const CHANGE = `${L}/roster-changes/{change}`;
const SEASON = `${L}/seasons/{season}`;
const NOBODY = randomUUID();
const NEW_SEASON = {
  name: 'Spring',
  divisions: [{ name: 'One' }],
  plan: { stages: [{ format: 'round-robin' }] },
};

/** Of the league under test. */
let captain: string;
const bodyOf = (body: unknown): unknown => (typeof body === 'function' ? (body as () => unknown)() : body);

// Bodies are well formed but mostly change nothing, so that each role meets the same league.
const ROUTES: [route: string, allowed: Role[], body?: unknown][] = [
  [`GET ${L}`, ANYONE],
  [`PATCH ${L}`, ORGANISERS, {}],
  [`POST ${L}/staff`, ORGANISERS, { role: 'moderator', email: 'nobody@example.org' }],
  [`DELETE ${L}/staff/{person}/{role}`, ORGANISERS],
  [`GET ${L}/devices`, STAFF],
  [`GET ${L}/calendar.ics`, ANYONE],
  [`GET ${L}/teams`, ANYONE],
  [`POST ${L}/teams`, ORGANISERS, { name: 'Team 01', players: [{ name: 'A' }, { name: 'B' }] }],
  [`GET ${TEAM}`, ANYONE],
  [`GET ${TEAM}/matches`, ANYONE],
  [`PATCH ${TEAM}`, ORGANISERS, { name: 'Team 01' }],
  [`DELETE ${TEAM}`, ORGANISERS],
  [`POST ${TEAM}/members`, ORGANISERS, { name: 'Guesser 1' }],
  [`PATCH ${MEMBER}`, ORGANISERS, {}],
  [`DELETE ${MEMBER}`, ORGANISERS],
  [`POST ${MEMBER}/claim-link`, ORGANISERS],
  [`DELETE ${MEMBER}/claim-link`, CAPTAIN_TOO],
  [`POST ${L}/claim-links`, ORGANISERS, {}],
  [`GET ${L}/claim-mail`, ORGANISERS],
  [`POST ${L}/claim-mail`, ORGANISERS, {}],
  [`POST ${L}/roster/preview`, ORGANISERS, rosterOf(2)],
  [`POST ${L}/roster`, ORGANISERS, rosterOf(2)],
  [`GET ${L}/roster.csv`, ORGANISERS],
  [`PUT ${L}/sign-up-link`, ORGANISERS],
  [`DELETE ${L}/sign-up-link`, ORGANISERS],
  [`GET ${L}/sign-ups`, ORGANISERS],
  [`POST ${L}/sign-ups/{signUp}/decision`, ORGANISERS, { approve: false }],
  [`PATCH ${L}/roster-rules`, ORGANISERS, { pool: false }],
  [`GET ${TEAM}/roster`, ['player', ...CAPTAIN_TOO]],
  [`PUT ${TEAM}/invitation`, CAPTAIN_TOO],
  [`DELETE ${TEAM}/invitation`, CAPTAIN_TOO],
  [`POST ${TEAM}/roster-changes`, CAPTAIN_TOO, { kind: 'recruit', person: NOBODY }],
  [`GET ${L}/roster-changes`, ORGANISERS],
  [`POST ${CHANGE}/decision`, ORGANISERS, { approve: false }],
  [`POST ${CHANGE}/answer`, [], { accept: false }],
  [`DELETE ${CHANGE}`, CAPTAIN_TOO],
  [`GET ${L}/pool`, ANYONE],
  [`PUT ${L}/pool`, SIGNED_IN, {}],
  [`POST ${L}/pool/{person}/approval`, ORGANISERS],
  [`DELETE ${L}/pool/{person}`, ORGANISERS],
  [`GET ${T}/matches/{match}/substitutes`, ANYONE],
  [`POST ${T}/matches/{match}/substitutes`, ['captain'], {}],
  [`PUT ${T}/substitutes/{request}/acceptance`, []],
  [`DELETE ${T}/substitutes/{request}/acceptance`, []],
  [`DELETE ${T}/substitutes/{request}`, CAPTAIN_TOO],
  [`GET ${L}/home`, ANYONE],
  [`GET ${L}/announcements`, ANYONE],
  [`POST ${L}/announcements`, ORGANISERS, { title: 'Hello' }],
  [`PUT ${L}/announcements/{announcement}`, ORGANISERS, { title: 'Hello' }],
  [`DELETE ${L}/announcements/{announcement}`, ORGANISERS],
  [`GET ${L}/rulebook`, ANYONE],
  [`PUT ${L}/rulebook`, ORGANISERS, { text: '' }],
  [`GET ${L}/seasons`, ANYONE],
  [`POST ${L}/seasons`, ORGANISERS, NEW_SEASON],
  [
    `POST ${L}/adopted-seasons`,
    ORGANISERS,
    { name: 'Old', divisions: [{ name: 'One', tournament: NOBODY }] },
  ],
  [`POST ${L}/next-season`, ORGANISERS, {}],
  [`GET ${SEASON}`, ANYONE],
  [`PATCH ${SEASON}`, ORGANISERS, {}],
  [`PUT ${SEASON}/teams/{team}/answer`, CAPTAIN_TOO, { plays: false }],
  [`PATCH ${SEASON}/teams`, ORGANISERS, { teams: [] }],
  [`POST ${SEASON}/start`, ORGANISERS, {}],
  [`DELETE ${SEASON}`, ORGANISERS],
  [`PUT ${TEAM}/captain`, CAPTAIN_TOO, () => ({ person: captain })],
  [`GET ${L}/tournaments`, ANYONE],
  [
    `POST ${L}/tournaments`,
    ORGANISERS,
    { name: 'Cup', teams: 'all', plan: { stages: [{ format: 'swiss', rounds: 30 }] } },
  ],
  [`GET ${T}`, ANYONE],
  [`PATCH ${T}`, ORGANISERS, {}],
  [`POST ${T}/commands`, ORGANISERS, { commandId: randomUUID(), type: 'start-stage', stage: 1 }],
  [`DELETE ${T}`, ORGANISERS],
  [`POST ${T}/plan-previews`, ORGANISERS, { plan: { stages: [{ format: 'swiss', rounds: 1 }] } }],
  [`POST ${T}/previews`, STAFF, { match: 1 }],
  [`GET ${T}/stages/{stage}`, ANYONE],
  [`GET ${T}/stages/{stage}/teams/{team}`, ANYONE],
  [`GET ${T}/matches`, ANYONE],
  [`GET ${T}/matches/{match}`, ANYONE],
  [`GET ${T}/matches/{match}/arrangement`, [...PLAYERS, ...STAFF]],
  [`POST ${T}/matches/{match}/messages`, [...PLAYERS, ...STAFF], { id: randomUUID(), text: 'Hello' }],
  [`PUT ${T}/matches/{match}/attendance`, PLAYERS, { startsAt: 0, can: true }],
  [`GET ${L}/week`, STAFF],
  [`GET ${T}/control-room`, ANYONE],
  [`GET ${T}/highlights`, ANYONE],
  [`GET ${T}/standings.csv`, ANYONE],
  [`GET ${T}/matches.csv`, ANYONE],
  [`GET ${T}/export.json`, ANYONE],
];
const NOT_OF_ONE_LEAGUE = [
  'GET /leagues',
  'POST /leagues',
  'GET /me/matches',
  'GET /me/availability',
  'PUT /me/availability',
  'GET /me/requests',
  'GET /invitations/{token}',
  'POST /invitations/{token}',
  'PUT /sign-ups/{token}/pool',
  'GET /sign-ups/{token}',
  'POST /sign-ups/{token}',
];

const ordersFor = (team: string): [TournamentOrder, Role[]][] => [
  [{ type: 'enter-teams', teams: [] }, ORGANISERS],
  [{ type: 'order-seeds', teams: [] }, ORGANISERS],
  [{ type: 'check-in', team }, CAPTAIN_TOO],
  [{ type: 'pair-round', round: 9 }, ORGANISERS],
  [{ type: 'swap-teams', teams: [team, team] }, ORGANISERS],
  [{ type: 'publish-round', stage: 1, round: 1 }, ORGANISERS],
  [{ type: 'move-round', stage: 1, round: 1, startsAt: 0 }, ORGANISERS],
  [{ type: 'move-match', match: 1, startsAt: 0 }, ORGANISERS],
  [{ type: 'propose-time', match: 1, startsAt: 0 }, ['captain']],
  [{ type: 'offer-times', match: 1, slots: [0] }, ['captain']],
  [{ type: 'extend-window', matches: [1], closesAt: 0 }, ORGANISERS],
  [{ type: 'remind', matches: [1] }, ORGANISERS],
  [{ type: 'answer-proposal', match: 1, startsAt: 0, accept: true }, ['captain']],
  [{ type: 'set-voice-link', match: 1, url: null }, CAPTAIN_TOO],
  [{ type: 'call-time', match: 1 }, ORGANISERS],
  [{ type: 'replay-game', match: 1 }, ORGANISERS],
  [{ type: 'set-result', match: 1, ruling: { kind: 'reopen' } }, ORGANISERS],
  [{ type: 'choose', match: 1, choice: 'keep' }, ORGANISERS],
  [{ type: 'withdraw', team }, CAPTAIN_TOO],
  [{ type: 'cancel' }, ORGANISERS],
];

let server: TestServer;
let rival: Club;
beforeAll(async () => {
  server = await startServer();
  rival = await Club.found(server, 2);
});
afterAll(() => server.stop());

test('the tables here name every route and command of a league', async () => {
  type Operations = Record<string, { tags: string[] }>;
  const { paths } = await server.visitor.get<{ paths: Record<string, Operations> }>('/openapi.json');
  const served = Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations)
      .filter(([, { tags }]) => tags.some((tag) => ['Leagues', 'Teams', 'Tournaments'].includes(tag)))
      .map(([method]) => `${method.toUpperCase()} ${path.replace('/api/v1', '')}`),
  );
  expect(served.sort()).toEqual([...ROUTES.map(([route]) => route), ...NOT_OF_ONE_LEAGUE].sort());

  const types = TournamentRequest.options.map(({ shape }) => shape.type.value);
  expect(['start-stage', ...ordersFor(NOBODY).map(([{ type }]) => type)].sort()).toEqual(types.sort());
});

describe.each(['public', 'private'] as const)('a %s league', (visibility) => {
  let club: Club;
  let cup: Cup;
  let people: Record<Role, Client>;
  let params: Record<string, string>;

  beforeAll(async () => {
    club = await Club.found(server, 4, { visibility, name: `A ${visibility} league` });
    cup = await club.plan({ stages: [{ format: 'single-elimination' }] });
    await cup.nextRound();
    people = {
      visitor: server.visitor,
      stranger: await server.guest('Stranger'),
      'rival organiser': rival.organiser,
      player: club.team(1).guesser,
      'other captain': club.team(2).captain,
      captain: club.team(1).captain,
      moderator: club.moderator,
      organiser: club.organiser,
      admin: await server.admin(),
    };
    const { signUps } = await club.organiser.call<LeagueView>('PUT', `/leagues/${club.id}/sign-up-link`);
    const team = { name: 'Hopefuls', teammates: [{ name: 'Mate' }] };
    const { yours } = await people.stranger.post<SignUpForm>(
      `/sign-ups/${signUps!.path!.split('#')[1]}`,
      team,
    );
    const { id, guesser } = club.team(1);
    captain = people.captain.id;
    const league = `/leagues/${club.id}`;
    const loner = await server.guest('Loner');
    await loner.call('PUT', `/sign-ups/${signUps!.path!.split('#')[1]}/pool`, {});
    await club.organiser.post(`${league}/pool/${loner.id}/approval`);
    const idOf = async (who: Client, path: string, body = {}) =>
      (await who.post<{ id: string }>(path, body)).id;
    params = {
      loner: loner.id,
      change: await idOf(people.captain, `${league}/teams/${id}/roster-changes`, {
        kind: 'recruit',
        person: loner.id,
      }),
      request: await idOf(people.captain, `${cup.path}/matches/1/substitutes`),
      announcement: await idOf(club.organiser, `${league}/announcements`, { title: 'Hello' }),
      season: await idOf(club.organiser, `${league}/seasons`, NEW_SEASON),
      league: club.id,
      id: cup.id,
      team: id,
      person: guesser.id,
      role: 'moderator',
      signUp: yours!.id,
      stage: '1',
      match: '1',
    };
  });

  const pathOf = (template: string, values = params) =>
    template
      .replace('pool/{person}', 'pool/{loner}')
      .replace(/\{(\w+)\}/g, (_, name: string) => values[name]!);

  async function expectOnly(
    allowed: Role[],
    call: (who: Client) => Promise<{ status: number }>,
    deletes = false,
  ) {
    const got: Record<string, string> = {};
    const expected: Record<string, string> = {};
    // Those who are refused go first, since what one role deletes is gone for the next.
    for (const role of [...ROLES.filter((one) => !allowed.includes(one)), ...allowed]) {
      const { status } = await call(people[role]);
      const isGone =
        deletes && status === 404 && Object.values(got).includes('let in') && allowed.includes(role);
      got[role] = isGone || [200, 409, 422].includes(status) ? 'let in' : String(status);
      const isHidden = visibility === 'private' && OUTSIDERS.includes(role);
      const needsName = role === 'visitor' && !allowed.includes('visitor');
      expected[role] = needsName ? '401' : isHidden ? '404' : allowed.includes(role) ? 'let in' : '403';
    }
    expect(got).toEqual(expected);
  }

  test.each(ROUTES.map(([route, allowed, body]) => ({ route, allowed, body })))(
    '$route',
    ({ route, allowed, body }) => {
      const [method, template] = route.split(' ') as [string, string];
      return expectOnly(
        allowed,
        (who) => who.request(method, pathOf(template), bodyOf(body)),
        method === 'DELETE',
      );
    },
  );

  test('its games are as open as it is', async () => {
    const { id } = await cup.table(1);
    await expectOnly(ANYONE, (who) => who.request<GameView>('GET', `/games/${id}`));
  });

  test('its games in play are listed for those who may watch them', async () => {
    const { id } = await cup.begin(2);
    const find = async (who: Client) => {
      const { items } = await who.get<Page<GameView>>('/games?list=live');
      return { status: items.some((game) => game.id === id) ? 200 : 404 };
    };
    await eventually(async () => expect(await find(people.organiser)).toEqual({ status: 200 }));
    await expectOnly(ANYONE, find);
  });

  test('it is listed for those who may see it', async () => {
    await expectOnly(ANYONE, async (who) => {
      const { items } = await who.get<Page<LeagueSummary>>(`/leagues?q=${visibility.toUpperCase()}`);
      return { status: items.some(({ id }) => id === club.id) ? 200 : 404 };
    });
  });

  test("its teams and sign-ups can't be reached by way of another league", async () => {
    for (const [route, , body] of ROUTES.filter(([route]) =>
      /\{league\}.*\{(team|signUp|change)\}/.test(route),
    )) {
      const [method, template] = route.split(' ') as [string, string];
      const { status } = await rival.organiser.request(
        method,
        pathOf(template, { ...params, league: rival.id }),
        bodyOf(body),
      );
      expect([route, status]).toEqual([route, 404]);
    }
    const own = await rival.plan({ stages: [{ format: 'round-robin' }] });
    expect((await own.attempt({ type: 'enter-teams', teams: [params.team!] })).body.code).toBe(
      'no-such-team',
    );
    const transfer = await rival.organiser.request(
      'PATCH',
      `/leagues/${rival.id}/teams/${rival.team(1).id}/members/${rival.team(1).guesser.id}`,
      { team: params.team },
    );
    expect(transfer.status).toBe(404);
  });

  test.each(ordersFor(NOBODY).map(([{ type }], index) => [type, index]))('the command %s', (_, index) => {
    const [order, allowed] = ordersFor(club.team(1).id)[index]!;
    return expectOnly(allowed, (who) => cup.attempt(order, who));
  });
});
