import type {
  LeaderboardRow,
  LeagueHome,
  NightBoards,
  NightView,
  Page,
  RatingStep,
  TournamentView,
} from '@tradecraft/contracts';
import { DEAL, eventually, Receiver, runCli, startServer, type TestServer } from '@tradecraft/testing';
import { told } from '../notifications/inboxes';
import { idsAt, idsOn, Party } from './party';

let server: TestServer;
beforeAll(
  async () => (server = await startServer({ env: { RATE_LIMITS: 'on', OUTBOUND_ALLOW: '127.0.0.1' } })),
);
afterAll(() => server.stop());

const RED_WINS = { winner: 'red', agentsLeft: 2, assassin: false } as const;

test('61 people play five rounds with the box, the last with a final', async () => {
  const party = await Party.open(server, 61, { medium: 'box' });
  await party.send({ type: 'change-settings', changes: { rounds: 5, final: true } });
  const points = new Map<string, number>();
  const [pairs, spymasters]: [string[], string[]] = [[], []];
  let champions: string[] = [];

  for (let round = 1; round <= 5; round++) {
    const leaders = (await party.room()).standings.slice(0, 6).map(({ id }) => id);
    const tables = await party.begin(round);
    expect(tables.flatMap(idsAt).sort()).toEqual([...party.people.keys()].sort());
    if (round === 5) expect(idsAt(tables[0]!).sort()).toEqual(leaders.sort());
    champions = idsOn(tables[0]!.blue);
    if (round === 1)
      expect((await told(party.person(champions[0]), 'round-published')).text).toContain(
        'go to table 1. You are the blue spymaster, with Player',
      );

    await Promise.all(
      tables.map(async ({ number, game, red, blue }) => {
        const report = { winner: 'blue', agentsLeft: 1 + (number % 6), assassin: number % 4 === 0 } as const;
        for (const side of [red, blue])
          await party.send({ type: 'report', game: game!, report }, party.person(side.operatives[0]?.id));
        const lost = report.assassin ? -1 : report.agentsLeft <= 3 ? 1 : 0;
        for (const [side, score] of [[blue, 3] as const, [red, lost] as const]) {
          for (const id of idsOn(side)) points.set(id, (points.get(id) ?? 0) + score);
          if (round === 5) continue;
          spymasters.push(side.spymaster!.id);
          pairs.push(...idsOn(side).flatMap((a) => idsOn(side).flatMap((b) => (a < b ? a + b : []))));
        }
      }),
    );
  }

  expect(new Set(pairs).size).toBe(pairs.length);
  expect(new Set(spymasters).size).toBe(61);
  const { standings } = await party.room();
  expect(new Map(standings.map((row) => [row.id, row.points]))).toEqual(points);
  expect(
    standings
      .slice(0, 3)
      .map(({ id }) => id)
      .sort(),
  ).toEqual(champions.sort());
  expect(standings[2]?.explanation).toMatch(/Ahead of Player \d+ by the final/);
  expect(await party.view(party.host)).toMatchObject({
    status: 'finished',
    winners: expect.arrayContaining([standings[0]?.name]),
  });

  const tournament = await server.visitor.get<TournamentView>(`/tournaments/${party.night.id}`);
  expect(tournament).toMatchObject({ night: true, formats: ['mixer'], winner: { name: standings[0]?.name } });
  expect(await server.visitor.get<string>(`/tournaments/${party.night.id}/matches.csv`)).toContain(
    'Table 10 blue',
  );
  await told(party.person(champions[0]), 'champion');
}, 120_000);

test("a mixer's ties share a place on the league's home, and its webhooks name every winner", async () => {
  const party = await Party.open(server, 4, { medium: 'box' });
  const league = `/leagues/${party.night.league}`;
  const receiver = await Receiver.start();
  try {
    await party.host.post(`${league}/webhooks`, { kind: 'standard', url: receiver.urlOf('/hook') });
    const [table] = await party.begin(1);
    await party.send({ type: 'set-result', match: 1, report: RED_WINS });
    await party.send({ type: 'end' });

    const winners = [table!.red.spymaster!, ...table!.red.operatives];
    const ids = winners.map(({ id }) => id).sort();
    const { tournaments, champions } = await server.visitor.get<LeagueHome>(`${league}/home`);
    expect(tournaments[0]?.tables[0]?.rows.map(({ rank }) => rank)).toEqual([1, 1, 3, 3]);
    expect(champions.map(({ team }) => team.id).sort()).toEqual(ids);

    type Posted = { type: string; data: { text: string; people: string[] } };
    const posted = (wanted: string) =>
      receiver
        .at('/hook')
        .map(({ body }) => JSON.parse(body.toString()) as Posted)
        .find(({ type }) => type === wanted)?.data;
    await eventually(() => expect(posted('champion')?.people.sort()).toEqual(ids));
    expect(posted('champion')?.text).toMatch(/^Player \d and Player \d won Pub night\./);
    for (const { name } of winners) expect(posted('standings')?.text).toContain(`1. ${name}: 3 points`);
  } finally {
    receiver.stop();
  }
});

test('the door takes two Sams and someone with no phone, and keeps out the removed and the late', async () => {
  const party = await Party.open(server, 0);
  const [sam, other] = [await party.join('Sam'), await party.join('sam')];
  await sam.post(`${party.door.toLowerCase()}/people`);
  await party.send({ type: 'add-person', name: 'Gran' });
  expect((await party.room()).people.map(({ name, hasPhone }) => [name, hasPhone])).toEqual([
    ['Sam', true],
    ['sam (2)', true],
    ['Gran', false],
  ]);
  expect(await party.refusal({ type: 'draw', round: 1 })).toBe('too-few-people');
  expect(party.night.door?.address).toBeNull();

  const stranger = await server.guest('Stranger');
  expect((await party.view(stranger)).door).toBeNull();
  expect((await stranger.request('GET', `${party.path}/desk`)).status).toBe(403);
  expect((await stranger.request('GET', '/night-codes/AAAAA')).status).toBe(404);
  expect(await party.refusal({ type: 'end' }, sam)).toBe('forbidden');
  expect(await party.refusal({ type: 'set-presence', person: other.id, presence: 'left' }, sam)).toBe(
    'forbidden',
  );

  await party.send({ type: 'set-presence', person: other.id, presence: 'removed' });
  await party.send({ type: 'change-settings', changes: { doorOpen: false } });
  const knock = async (who: typeof sam) => (await who.request('POST', `${party.door}/people`, {})).body.code;
  expect([await knock(other), await knock(stranger), await knock(sam)]).toEqual([
    'removed',
    'door-closed',
    undefined,
  ]);

  const plan = { stages: [{ format: 'mixer', rounds: 2 }] };
  const elsewhere = await party.host.request('POST', `/leagues/${party.night.league}/tournaments`, {
    name: 'Mixer',
    plan,
  });
  expect(elsewhere.body.detail).toContain('Host a night');
});

test('the host alone sees a draft and its broken wishes, and swaps outlast a latecomer', async () => {
  const party = await Party.open(server, 8);
  const [a, b, c] = [...party.people.keys()] as [string, string, string];
  await party.send({ type: 'change-settings', changes: { sideSize: 2, balanced: true } });
  for (const people of [[a, b] as [string, string], [a, c] as [string, string]])
    await party.send({ type: 'set-wish', kind: 'together', people });
  await party.send({ type: 'draw', round: 1 });

  const { draft, wishes } = await party.desk();
  expect(wishes.map(({ isBroken }) => isBroken).sort()).toEqual([false, true]);
  expect((await party.room()).tables).toEqual([]);
  expect((await party.view(party.person(a))).you?.seat).toBeNull();

  const [one, other] = [draft[0]!.red.spymaster!.id, draft[1]!.blue.operatives[0]!.id];
  await party.send({ type: 'swap', people: [one, other] });
  const late = await party.join('Late');
  const after = (await party.desk()).draft;
  expect(after[0]?.red.spymaster?.id).toBe(other);
  expect(after.flatMap(idsAt)).toContain(late.id);
});

test('on phones a leaver is replaced in mid-game, players are rated, and no team is made', async () => {
  const party = await Party.open(server, 6);
  const [seated] = await party.begin(1);
  const table = await party.sitDown(seated!);
  const [leaver, heir, last] = idsOn(seated!.red).map((id) => party.person(id));
  await eventually(async () => expect((await party.room()).tables[0]?.state).toBe('playing'));
  const { boards } = await leaver!.get<NightBoards>(`${party.path}/boards`);
  expect(boards[0]?.game.cards.filter(({ identity }) => identity)).toEqual([]);

  await party.send({ type: 'set-presence', person: leaver!.id, presence: 'left' }, leaver);
  Object.assign(table.people, { 'red spymaster': heir, 'red operative': last });
  await eventually(async () => expect((await table.view(heir!)).audience).toBe('key-holder'));
  expect(
    (await party.send({ type: 'set-presence', person: leaver!.id, presence: 'here' }, leaver)).you?.seat,
  ).toBeNull();

  await party.loseAtOnce(table);
  await eventually(async () =>
    expect((await party.view(last!)).you?.standing).toMatchObject({
      points: -1,
      rounds: [{ score: 'assassin' }],
    }),
  );
  const board = (role: string) =>
    server.visitor.get<Page<LeaderboardRow>>(`/leaderboards?role=${role}&league=${party.night.league}`);
  await eventually(async () =>
    expect((await board('spymaster')).items.map(({ id }) => id)).toEqual([
      seated!.blue.spymaster?.id,
      heir!.id,
    ]),
  );
  expect((await board('team')).items).toEqual([]);
  expect(await server.visitor.get(`/leagues/${party.night.league}`)).toMatchObject({ teams: 0 });
  const history = await server.visitor.get<Page<RatingStep>>(
    `/leaderboards/history?role=spymaster&id=${heir!.id}`,
  );
  expect(history.items).toMatchObject([
    { won: false, opponent: { name: `${seated!.blue.spymaster?.name}’s side` } },
  ]);
  expect((await server.visitor.request('GET', `/games/${table.id}/replay`)).status).toBe(200);
});

test('a side that is left short forfeits, and time is called on a game in play', async () => {
  const party = await Party.open(server, 8);
  await party.send({ type: 'change-settings', changes: { sideSize: 2 } });
  const [first, second] = await party.begin(1);
  await Promise.all([party.sitDown(first!), party.sitDown(second!)]);
  await eventually(async () =>
    expect((await party.room()).tables.map(({ state }) => state)).toEqual(['playing', 'playing']),
  );

  await party.send({ type: 'set-presence', person: first!.blue.spymaster!.id, presence: 'left' });
  await party.send({ type: 'call-time' });
  await eventually(async () =>
    expect((await party.room()).tables.map(({ result }) => result)).toMatchObject([
      { winner: 'red', forfeit: true },
      { winner: 'blue', forfeit: false, agentsLeft: 9 },
    ]),
  );

  await party.send({ type: 'change-settings', changes: { roundMinutes: 0.05 } });
  await party.sitDown((await party.begin(2))[0]!);
  await eventually(async () => expect(await party.desk()).toMatchObject({ step: 'draw', round: 3 }));
  expect((await party.send({ type: 'end' })).status).toBe('finished');
});

test('with the box only the spymasters get the key, a dispute goes to the host, and a table can tap along', async () => {
  const party = await Party.open(server, 8, { medium: 'box' });
  await party.send({ type: 'change-settings', changes: { sideSize: 2 } });
  const [first, second] = await party.begin(1);
  const keyOf = async (id?: string) => (await party.view(party.person(id))).you?.seat?.key;
  const key = await keyOf(second!.red.spymaster?.id);
  expect(key?.filter((identity) => identity === 'red')).toHaveLength(9);
  expect(await keyOf(second!.blue.spymaster?.id)).toEqual(key);
  expect(await keyOf(second!.red.operatives[0]?.id)).toBeUndefined();
  expect(JSON.stringify([await party.room(), await party.desk()])).not.toContain('bystander');

  const [red, blue] = [party.person(first!.red.spymaster?.id), party.person(first!.blue.spymaster?.id)];
  const game = first!.game!;
  expect(await party.refusal({ type: 'report', game: second!.game!, report: RED_WINS }, red)).toBe(
    'not-at-table',
  );
  await party.send({ type: 'report', game, report: RED_WINS }, red);
  const disputed = await party.send({ type: 'report', game, report: { ...RED_WINS, winner: 'blue' } }, blue);
  expect(disputed.you?.seat?.table).toMatchObject({ state: 'disputed', standsAt: null });
  await party.send({ type: 'call-host', person: blue.id, calling: true }, blue);
  await told(party.host, 'host-called', 2);
  expect((await party.desk()).calls).toMatchObject([{ person: { id: blue.id }, table: 1 }]);
  await party.send({ type: 'set-result', match: first!.match, report: RED_WINS });
  await party.send({ type: 'set-result', match: first!.match, report: { ...RED_WINS, agentsLeft: 5 } });
  expect((await party.view(blue)).you?.standing).toMatchObject({ points: 0, margin: -5 });

  const typist = party.person(second!.red.operatives[0]?.id);
  const typed = (words: string[]) => ({ type: 'type-words', game: second!.game!, words }) as const;
  await eventually(async () =>
    expect(await party.refusal(typed(DEAL.words.slice(1)), typist)).toBe('bad-deal'),
  );
  await party.send(typed(DEAL.words), typist);
  const table = await party.sitDown(second!);
  const { cards } = await table.view('red spymaster');
  expect(cards.map(({ identity }) => identity)).toEqual(key);
  expect((await table.attempt('red spymaster', { type: 'give-clue', word: 'anchor', count: 1 })).status).toBe(
    422,
  );
  await party.loseAtOnce(table);
  await eventually(async () =>
    expect((await party.room()).tables[1]?.result).toMatchObject({ winner: 'blue', assassin: true }),
  );
});

test('fixed teams are made from those present, and take in a latecomer', async () => {
  const party = await Party.open(server, 6, { kind: 'teams' });
  expect(await party.refusal({ type: 'draw', round: 1 })).toBe('no-teams');
  await party.send({ type: 'make-teams', size: 3 });
  await party.send({ type: 'make-teams', size: 2, balanced: true, format: 'round-robin' });
  const { teams } = await party.room();
  expect(teams.map(({ members }) => members.length)).toEqual([2, 2, 2]);
  const [a, b] = [teams[0]!.members[0]!.id, teams[1]!.members[0]!.id];
  await party.send({ type: 'swap', people: [a, b] });
  expect((await party.view(party.person(a))).you?.team).toBe(teams[1]?.name);
  expect((await party.view(await party.join('Late'))).you?.teammates).toHaveLength(2);

  const [first] = await party.begin(1);
  expect(await party.refusal({ type: 'start-round', round: 2 })).toBe('results-missing');
  expect(await party.refusal({ type: 'make-teams', size: 2 })).toBe('already-started');
  await party.loseAtOnce(await party.sitDown(first!));
  await eventually(async () => expect((await party.desk()).step).toBe('start-round'));
  for (const round of [2, 3])
    await party.send({ type: 'set-result', match: (await party.begin(round))[0]!.match, report: RED_WINS });
  expect((await party.view(party.host)).winners).toHaveLength(1);
});

test('a guest who signs in to their account keeps their table', async () => {
  const party = await Party.open(server, 4, { medium: 'box' });
  const [table] = await party.begin(1);
  const account = { email: 'regular@example.org', password: 'a long enough password' };
  await server.visitor.post('/accounts', { name: 'Regular', ...account });
  const guest = party.person(table!.red.spymaster?.id);
  const { key } = (await party.view(guest)).you!.seat!;

  const regular = await guest.enter('/sessions', { ...account, merge: true });
  await eventually(async () =>
    expect((await regular.get<NightView>(party.path)).you).toMatchObject({ name: 'Regular', seat: { key } }),
  );
  expect((await party.room()).standings).toHaveLength(4);
});

test('the command line simulates a mixer', () => {
  const simulate = (flags: string) => runCli(`tournament simulate --format mixer ${flags} --json`.split(' '));
  const side = { spymaster: expect.any(String), operatives: [expect.any(String)] };
  expect(JSON.parse(simulate('--players 4 --side-size 2 --rounds 1 --seed 3').stdout)).toEqual({
    rounds: [{ tables: [{ red: side, blue: side }] }],
    standings: [1, 2, 3, 4].map((rank) => ({ player: expect.any(String), rank, points: expect.any(Number) })),
  });
  expect(simulate('--players 3')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('4 to 512 players'),
  });
});
