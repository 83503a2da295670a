import type {
  BestScore,
  CorrectionPreview,
  GameView,
  LeaderboardRow,
  Page,
  Profile,
  RatingStep,
  TournamentPlanInput,
} from '@tradecraft/contracts';
import { DEAL, eventually, openTable, runCli, startServer, type TestServer } from '@tradecraft/testing';
import { cardsOf, Club, type Cup, favourite, finish, underdog } from '../leagues/club';
import { winCoOp, winDuet } from './wins';

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

const ROUND_ROBIN: TournamentPlanInput = { stages: [{ format: 'round-robin' }] };

const list = async <Item>(path: string, who = server.visitor) => (await who.get<Page<Item>>(path)).items;
const board = (club: Club, role = 'team') =>
  list<LeaderboardRow>(`/leaderboards?league=${club.id}&role=${role}`, club.organiser);
const overallIds = async (role = 'team') =>
  (await list<LeaderboardRow>(`/leaderboards?role=${role}&limit=100`)).map(({ id }) => id);

/** Waits until the league's teams have so many rated games between them. */
const rated = (club: Club, games: number) =>
  eventually(async () => {
    const rows = await board(club);
    expect(rows.reduce((sum, row) => sum + row.games, 0)).toBe(2 * games);
    return rows;
  });

async function oneGame(settings = {}) {
  const club = await Club.found(server, 2, settings);
  const cup = await club.plan(ROUND_ROBIN);
  await cup.nextRound();
  return { club, cup, table: await cup.begin(1) };
}

describe('a season of four teams', () => {
  let club: Club;
  let cup: Cup;
  let opener: { match: number; gameId: string; winner: string; loser: string };

  beforeAll(async () => {
    club = await Club.found(server, 4);
    cup = await club.plan(ROUND_ROBIN);
    const first = await cup.nextRound();
    const [table] = await cup.playAll(first);
    const match = first[0]!;
    opener = { match: match.number, gameId: table!.id, winner: favourite(match), loser: underdog(match) };
    await cup.playAll(await cup.nextRound());
    await rated(club, 4);
  });

  test('forfeits and entered results move no rating, and a correction gives the ratings of its preview', async () => {
    const before = await board(club);
    const [forfeited, entered] = await cup.nextRound();
    await cup.begin(forfeited!.number);
    await cup.send({
      type: 'set-result',
      match: forfeited!.number,
      ruling: { kind: 'forfeit', absent: [favourite(forfeited!)] },
    });
    await cup.send({
      type: 'set-result',
      match: entered!.number,
      ruling: { kind: 'entered', games: [{ winner: underdog(entered!) }] },
    });

    const correction = {
      match: opener.match,
      ruling: { kind: 'game', gameId: opener.gameId, winner: opener.loser },
    } as const;
    const { ratings } = await club.organiser.post<CorrectionPreview>(`${cup.path}/previews`, correction);
    const byTeam = (when: 'before' | 'after') =>
      Object.fromEntries(ratings.map((row) => [row.team.id, row[when]]));
    const shown = (rows: LeaderboardRow[]) => Object.fromEntries(rows.map(({ id, rating }) => [id, rating]));
    expect(shown(before)).toEqual(byTeam('before'));

    await cup.send({ type: 'set-result', ...correction, reason: 'The sheet was misread.' });
    await eventually(async () => expect(shown(await rated(club, 4))).toEqual(byTeam('after')));
  });

  test('a history adds up to the rating, and names each game and opponent', async () => {
    const profile = await server.visitor.get<Profile>(`/teams/${opener.loser}`);
    const path = `/leaderboards/history?role=team&id=${opener.loser}&league=${club.id}&limit=1`;
    const newest = await server.visitor.get<Page<RatingStep>>(path);
    const steps = [...newest.items, ...(await list<RatingStep>(`${path}&cursor=${newest.next}`))];

    expect(profile.ratings.map(({ league }) => league?.id)).toEqual([undefined, club.id]);
    expect(steps.reduce((rating, { change }) => rating + change, 1500)).toBe(profile.ratings[1]?.rating);
    expect(steps[1]).toMatchObject({
      game: opener.gameId,
      won: (await cup.match(opener.match)).result?.winner === opener.loser,
      opponent: { id: opener.winner, name: club.crew(opener.winner).name },
    });
  });

  test('pages and searches keep each rank, and an export keeps a formula as text', async () => {
    await club.organiser.call('PATCH', `/leagues/${club.id}/teams/${club.team(3).id}`, {
      name: '=Étoile(1)',
    });
    const all = await board(club);
    const path = `/leaderboards?league=${club.id}`;
    const top = await server.visitor.get<Page<LeaderboardRow>>(`${path}&limit=3`);
    expect([...top.items, ...(await list(`${path}&cursor=${top.next}`))]).toEqual(all);
    expect(all.map(({ rank }) => rank)).toEqual(
      all.map((row) => 1 + all.filter(({ rating }) => rating > row.rating).length),
    );

    expect(await list(`${path}&q=${encodeURIComponent('éTOILE(')}`)).toEqual(
      all.filter(({ id }) => id === club.team(3).id),
    );
    expect(await list(`${path}&q=.*`)).toEqual([]);
    expect(await list(`/leaderboards/export?league=${club.id}&format=json`)).toEqual(all);
    expect(await server.visitor.get(`/leaderboards/export?league=${club.id}`)).toMatch(
      /^\d,'=Étoile\(1\),\d{4},/m,
    );
  });
});

test('a game gives its figures to the team and to each player in their role, and voiding takes them back', async () => {
  const { club, cup, table } = await oneGame();
  const [first, second] =
    table.latest.turn?.team === 'red' ? (['red', 'blue'] as const) : (['blue', 'red'] as const);
  const [own, bystanders] = [await cardsOf(table, first), await cardsOf(table, 'bystander')];
  await table.play('three', 3, own[0]!, own[1]!, own[2]!, bystanders[0]!);
  await table.play('foul', 1);
  await table.send(`${first} spymaster`, { type: 'challenge-clue', rule: 'form' });
  await table.send(club.moderator, { type: 'rule-on-clue', verdict: 'invalid' });
  await table.send(`${first} spymaster`, { type: 'decline-cover' });
  await finish(table, second);

  const winner = {
    rank: 1,
    wins: 1,
    winRate: 1,
    agentsPerClue: 0,
    guessAccuracy: null,
    assassinHits: 0,
    invalidClues: 1,
  };
  const loser = {
    rank: 2,
    wins: 0,
    winRate: 0,
    agentsPerClue: 1.5,
    guessAccuracy: 0.6,
    assassinHits: 1,
    invalidClues: 0,
  };
  expect(await rated(club, 1)).toMatchObject([winner, loser]);
  for (const role of ['spymaster', 'operative']) {
    expect(await board(club, role)).toMatchObject([
      { ...winner, id: table.person(`${second} ${role}`).id },
      { ...loser, id: table.person(`${first} ${role}`).id },
    ]);
  }

  await cup.send({
    type: 'set-result',
    match: 1,
    ruling: { kind: 'game', gameId: table.id, winner: null },
    reason: 'Void.',
  });
  await rated(club, 0);
  expect(await board(club, 'spymaster')).toEqual([]);
});

test('a match that a correction wipes leaves the ratings', async () => {
  const club = await Club.found(server, 3);
  const cup = await club.plan({ stages: [{ format: 'single-elimination' }] });
  const [semi] = await cup.nextRound();
  const [table] = await cup.playAll([semi!]);
  await cup.playAll(await cup.nextRound());
  await rated(club, 2);

  const ruling = { kind: 'game', gameId: table!.id, winner: underdog(semi!) } as const;
  await cup.send({ type: 'set-result', match: semi!.number, ruling, reason: 'Misread.', choice: 'replay' });
  expect((await rated(club, 1)).map(({ name }) => name)).toEqual(['Team 03', 'Team 02']);
});

test('a private league shows outsiders nothing, and is in the overall ratings only while it is public', async () => {
  const { club, table } = await oneGame({ visibility: 'private' });
  await finish(table, 'red');
  await rated(club, 1);
  const { id, captain } = club.team(1);
  const history = `/leaderboards/history?role=spymaster&id=${captain.id}`;
  const paths = [
    `/leaderboards?league=${club.id}`,
    `/leaderboards/export?league=${club.id}`,
    `${history}&league=${club.id}`,
    `/teams/${id}`,
    `/players/${captain.id}`,
  ];
  const outsider = await server.guest('Outsider');
  for (const path of paths) {
    const answers = await Promise.all(
      [outsider, club.team(2).guesser].map((who) => who.request('GET', path)),
    );
    expect([path, ...answers.map(({ status }) => status)]).toEqual([path, 404, 200]);
  }
  expect(await overallIds()).not.toContain(id);
  expect(await list(history)).toEqual([]);

  await club.organiser.call('PATCH', `/leagues/${club.id}`, { visibility: 'public' });
  await eventually(async () => expect(await overallIds('spymaster')).toContain(captain.id));
  await club.organiser.call('PATCH', `/leagues/${club.id}`, { visibility: 'private' });
  await eventually(async () => expect(await overallIds('spymaster')).not.toContain(captain.id));
});

test('under a spectator delay, neither a rating nor a score shows before the result does', async () => {
  const rules = { spectatorDelaySeconds: 3, referee: 'off' } as const;
  const { club, table } = await oneGame({ rules });
  const coOp = await openTable(server, { mode: 'co-op', rules });
  const lateness = async ({ endedAt = 0 }: GameView, shows: () => Promise<unknown>) => {
    await shows();
    return Date.now() - endedAt;
  };
  const scored = () =>
    eventually(async () =>
      expect(await list('/best-scores')).toContainEqual(expect.objectContaining({ game: coOp.id })),
    );

  const waits = await Promise.all([
    finish(table, 'red').then(() => lateness(table.latest, () => rated(club, 1))),
    winCoOp(coOp, 7).then((view) => lateness(view, scored)),
  ]);
  expect(Math.min(...waits)).toBeGreaterThanOrEqual(3000);
});

test("best scores hold each group's best dealt game, with Duet by its number of turns, and move no rating", async () => {
  const [ada, ben] = await Promise.all([server.guest('Zoë'), server.guest('Ben')]);
  const rules = { referee: 'off' } as const;
  const coOp = { mode: 'co-op', rules, people: { 'red spymaster': ada, 'red operative': ben } } as const;
  await winCoOp(await openTable(server, { ...coOp, deal: DEAL }));
  const best = await winCoOp(await openTable(server, coOp), 1);
  await winCoOp(await openTable(server, coOp), 2);
  const people = { 'a player': ada, 'b player': ben };
  const duet = await winDuet(
    await openTable(server, { mode: 'duet', rules: { ...rules, duetTurns: 10 }, people }),
  );

  await eventually(async () =>
    expect(await list('/best-scores?board=duet-10')).toMatchObject([{ game: duet.id, score: 8 }]),
  );
  expect(await list('/best-scores?board=duet-9')).toEqual([]);
  expect(await list<BestScore>('/best-scores?q=ZOË')).toMatchObject([{ rank: 1, game: best.id, score: 7 }]);
  const top = await server.visitor.get<Page<BestScore>>('/best-scores?limit=1');
  expect(await list(`/best-scores?cursor=${top.next}`)).toMatchObject([{ rank: 2, score: 1 }]);
  expect(await server.visitor.get('/best-scores/export')).toMatch(/^1,"(Zoë, Ben|Ben, Zoë)",7,/m);
  expect((await ada.get<Profile>(`/players/${ada.id}`)).ratings).toEqual([]);
});

test('a rebuild gives the same boards', async () => {
  const paths = ['/leaderboards/export', '/leaderboards/export?role=operative', '/best-scores/export'];
  const boards = () => Promise.all(paths.map((path) => server.visitor.get<string>(path)));
  const before = await boards();
  await server.shutDown();
  expect(runCli(['rebuild'], { env: server.env }).stdout).toMatch(/ratings.*best-scores/);
  await server.start();
  expect(await boards()).toEqual(before);
});
