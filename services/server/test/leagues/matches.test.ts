import type {
  ControlRoom,
  CorrectionPreview,
  GameView,
  LeagueTeam,
  LeagueView,
  MyMatches,
  TeamMatches,
  TournamentView,
} from '@tradecraft/contracts';
import { type Client, eventually, startServer, type TestServer } from '@tradecraft/testing';
import { randomUUID } from 'node:crypto';
import { cardsOf, Club, type Cup, favourite, readyUp, underdog } from './club';

let server: TestServer;
beforeAll(async () => (server = await startServer({ storage: {} })));
afterAll(() => server.stop());

async function knockout(teams: number, settings = {}) {
  const club = await Club.found(server, teams, settings);
  const cup = await club.plan({ stages: [{ format: 'single-elimination' }] });
  return { club, cup, matches: await cup.nextRound() };
}
const roomOf = (cup: Cup, who: Client) => who.get<ControlRoom>(`${cup.path}/control-room`);

test('seats are reserved, no key shows until both teams are ready, and a new player can join a dealt game', async () => {
  const { club, cup } = await knockout(2);
  const table = await cup.table(1);
  expect(
    (
      await table.attempt(await server.guest('Stranger'), {
        type: 'take-seat',
        team: 'red',
        role: 'spymaster',
      })
    ).status,
  ).toBe(403);
  await readyUp(table, 'red');
  expect(table.latest).toMatchObject({ status: 'lobby', cards: [], audience: 'public' });

  const members = `/leagues/${club.id}/teams/${club.team(1).id}/members`;
  const team = await club.organiser.post<LeagueTeam>(members, { name: 'Newcomer' });
  await club.organiser.call('DELETE', `${members}/${club.team(1).guesser.id}`);
  expect(await table.view('red spymaster')).toMatchObject({
    seats: [{ role: 'spymaster' }],
    teams: [{ ready: false }, { ready: false }],
  });

  const seats = team.members
    .filter(({ name }) => name !== 'Guesser 1')
    .map(({ id }, i) => ({ person: id, role: i ? 'operative' : 'spymaster' }));
  await table.send('red spymaster', { type: 'set-line-up', team: 'red', seats });
  expect(table.latest.seats.map(({ name }) => name)).toEqual(['Captain 1', 'Newcomer']);
});

test('the control room follows each table: score, turn, absences and cases', async () => {
  const { club, cup } = await knockout(4, { rules: { absenceSeconds: null } });
  const table = await cup.begin(1);
  const [staff, player] = [await club.moderator.connect(), await club.team(1).captain.connect()];
  await player.watch(table.id);
  await staff.ask({ type: 'subscribe', topic: `tables:${cup.id}` });
  await table.play('first', 2, (await cardsOf(table, 'red'))[0]!);
  await table.send('blue operative', { type: 'challenge-clue', rule: 'form' });
  await staff.waitFor(({ type }) => type === 'changed');

  await eventually(async () => {
    const { title, tables } = await roomOf(cup, club.moderator);
    expect(title).toBe('Single elimination: Semi-finals');
    expect(tables).toMatchObject([
      {
        match: { status: 'playing' },
        live: {
          turn: { phase: 'ruling' },
          caseOpenedAt: expect.any(Number),
          sides: [{ agentsLeft: 8, absent: [{ name: 'Guesser 1' }] }, { agentsLeft: 8 }],
        },
      },
      { match: { status: 'open' }, live: { status: 'lobby' } },
    ]);
  });
  expect(JSON.stringify(await roomOf(cup, server.visitor))).not.toContain('absent');
  await Promise.all([staff.close(), player.close()]);
});

test('captains agree a time, which the calendar of a private league gives to its own people only', async () => {
  const { club, cup } = await knockout(2, { visibility: 'private' });
  const startsAt = Date.UTC(2127, 2, 21, 22, 55);
  await cup.send({ type: 'propose-time', match: 1, startsAt }, club.team(1).captain);
  expect((await cup.match(1, club.team(2).guesser)).proposal).toEqual({ by: club.team(1).id, startsAt });
  await cup.send({ type: 'answer-proposal', match: 1, startsAt, accept: true }, club.team(2).captain);

  const path = (await club.moderator.get<LeagueView>(`/leagues/${club.id}`)).calendarPath.replace(
    '/api/v1',
    '',
  );
  const feed = await server.visitor.request('GET', path);
  expect(feed.headers.get('content-type')).toMatch('text/calendar');
  expect(feed.text).toMatch(/DTSTART:21270321T225500Z[^]*SUMMARY:Team 01 v Team 02/);

  expect(
    (await server.visitor.request('GET', path.replace(club.moderator.id, club.organiser.id))).status,
  ).toBe(404);
  await club.organiser.call('DELETE', `/leagues/${club.id}/staff/${club.moderator.id}/moderator`);
  expect((await server.visitor.request('GET', path)).status).toBe(404);
});

test("a voice link is for the match's teams and staff, and must be a web address", async () => {
  const { club, cup } = await knockout(4);
  const url = 'https://voice.example.org/room-1';
  await cup.send({ type: 'set-voice-link', match: 1, url }, club.team(1).captain);

  const seenBy = [club.team(4).guesser, club.moderator, club.team(2).captain, server.visitor];
  expect(await Promise.all(seenBy.map(async (who) => (await cup.match(1, who)).voiceLink))).toEqual([
    url,
    url,
    null,
    null,
  ]);
  expect((await cup.attempt({ type: 'set-voice-link', match: 1, url: 'javascript:alert(1)' })).status).toBe(
    400,
  );
});

test('a captain checks in, and a team that has not is left out', async () => {
  const club = await Club.found(server, 3);
  const cup = await club.plan({ stages: [{ format: 'round-robin' }], checkIn: true });
  await cup.send({ type: 'check-in', team: club.team(1).id }, club.team(1).captain);
  expect((await club.team(1).guesser.get<MyMatches>('/me/matches')).checkIns).toMatchObject([
    { checkedIn: true },
  ]);
  expect((await cup.view()).next?.problem).toMatch('at least 2 teams');

  await cup.send({ type: 'check-in', team: club.team(3).id });
  const { entrants } = await cup.send({ type: 'start-stage', stage: 1 });
  expect(entrants.map(({ name }) => name)).toEqual(['Team 01', 'Team 03']);
});

test('when time is called, the game goes to the team with fewer agents left', async () => {
  const { cup } = await knockout(2);
  const table = await cup.begin(1);
  await table.play('first', 1, (await cardsOf(table, 'bystander'))[0]!);
  await eventually(() => cup.send({ type: 'call-time', match: 1 }));

  await eventually(async () =>
    expect((await cup.match(1)).result?.text).toBe('Team 02 won 1–0 at the time cap'),
  );
  expect((await table.view('red operative')).result).toEqual({ winner: 'blue', reason: 'time-cap' });
});

test('a void game is dealt again with the same seats', async () => {
  const { club, cup } = await knockout(2);
  const table = await cup.begin(1);
  await table.send(club.moderator, { type: 'void-game' });
  await eventually(async () =>
    expect((await cup.match(1)).games.map(({ status }) => status)).toEqual(['void', 'lobby']),
  );
  expect((await cup.table(1)).latest.seats).toEqual(table.latest.seats);
});

test('a result from the physical box is marked, and the same command again changes nothing', async () => {
  const { club, cup } = await knockout(2);
  const command = {
    commandId: randomUUID(),
    type: 'set-result',
    match: 1,
    ruling: { kind: 'entered', games: [{ winner: club.team(2).id, margin: 3 }] },
  };
  for (let attempt = 1; attempt <= 2; attempt++)
    expect((await club.organiser.post<TournamentView>(`${cup.path}/commands`, command)).status).toBe(
      'finished',
    );
  expect((await cup.match(1)).result).toMatchObject({
    kind: 'entered',
    text: 'Team 02 won 1–0 with the physical box',
  });
});

test('an appeal that changes a semi-final after the final waits for the organiser, who previews and replays it', async () => {
  const { club, cup, matches } = await knockout(4);
  const [semiFinal] = await cup.playAll(matches);
  const [final] = await cup.playAll(await cup.nextRound());
  await semiFinal!.send('blue spymaster', {
    type: 'file-appeal',
    note: 'The last clue was a form of a word.',
  });
  await semiFinal!.send(club.moderator, { type: 'decide-appeal', outcome: 'amend', winner: 'blue' });
  await eventually(async () =>
    expect((await cup.view()).attention).toMatchObject([{ number: 1, hold: 'awaits-choice' }]),
  );

  expect(await club.organiser.post<CorrectionPreview>(`${cup.path}/previews`, { match: 1 })).toMatchObject({
    needsChoice: true,
    played: [{ title: 'Final' }],
    bracket: [{ before: { home: { label: 'Team 01' } }, after: { home: { label: 'Team 04' } } }],
  });
  await cup.send({ type: 'choose', match: 1, choice: 'replay' });
  await eventually(async () =>
    expect((await server.visitor.get<GameView>(`/games/${final!.id}`)).result?.reason).toBe('void'),
  );
  await cup.play(3, club.team(4).id);
  expect((await cup.view()).winner?.name).toBe('Team 04');
});

test("seeding by rating follows the league's earlier games", async () => {
  const { club, cup, matches } = await knockout(2);
  await cup.play(1, underdog(matches[0]!));
  const next = await club.plan({ stages: [{ format: 'single-elimination' }], seeding: 'rating' });
  expect((await next.send({ type: 'start-stage', stage: 1 })).entrants.map(({ name }) => name)).toEqual([
    'Team 02',
    'Team 01',
  ]);
});

test("a team's matches span its tournaments, with entered results and without a draft", async () => {
  const { club, cup } = await knockout(2);
  const { id } = club.team(2);
  await cup.send({ type: 'set-result', match: 1, ruling: { kind: 'entered', games: [{ winner: id }] } });
  const night = await club.plan({ stages: [{ format: 'swiss', rounds: 1 }] });
  await night.send({ type: 'start-stage', stage: 1 });
  await night.send({ type: 'pair-round', round: 1 });

  const listed = () => server.visitor.get<TeamMatches>(`/leagues/${club.id}/teams/${id}/matches`);
  expect(await listed()).toMatchObject({
    upcoming: [],
    recent: [{ tournament: { id: cup.id }, result: { kind: 'entered', winner: id } }],
  });
  await night.nextRound();
  expect((await listed()).upcoming).toMatchObject([{ tournament: { id: night.id }, status: 'open' }]);
});

test.each([
  ['pictures', 20],
  ['family', 16],
] as const)('a league can play %s, and the second game of a match has fresh cards', async (mode, cards) => {
  const club = await Club.found(server, 2, { mode });
  const cup = await club.plan({ stages: [{ format: 'single-elimination', bestOf: 3 }] });
  await cup.nextRound();
  const words = new Set<string>();
  for (let game = 1; game <= 2; game++) {
    const table = await cup.begin(1);
    for (const { word } of table.latest.cards) words.add(word);
    await cup.play(1, club.team(game).id, table);
  }
  expect(words.size).toBe(2 * cards);
  expect(await cup.match(1)).toMatchObject({ home: { games: 1 }, away: { games: 1 }, result: null });
});

test('exports keep a formula as text', async () => {
  const { club, cup } = await knockout(2);
  await club.organiser.call('PATCH', `/leagues/${club.id}/teams/${club.team(1).id}`, { name: '=SUM(A1)' });
  await club.organiser.call('PATCH', cup.path, { name: 'Café "cup"; 2127' });
  for (const file of ['standings', 'matches']) {
    const { text, headers } = await server.visitor.request('GET', `${cup.path}/${file}.csv`);
    expect(text).toContain(",'=SUM(A1),");
    expect(text).not.toMatch(/,"?=/);
    expect(headers.get('content-disposition')).toBe(`attachment; filename="cafe-cup-2127-${file}.csv"`);
  }
});

test('under a spectator delay, play is absent from every public route, even if the delay is then shortened', async () => {
  const { club, cup, matches } = await knockout(4, { rules: { spectatorDelaySeconds: 3600 } });
  await cup.send({ type: 'move-round', stage: 1, round: 1, startsAt: Date.UTC(2127, 0) });
  await Promise.all([cup.table(1), cup.table(2)]);
  const paths = [
    ...[
      '',
      '/stages/1',
      '/matches',
      '/matches/1',
      '/matches/3',
      '/standings.csv',
      '/matches.csv',
      '/export.json',
    ].map((path) => cup.path + path),
    ...['/tournaments', '/calendar.ics', `/teams/${club.team(1).id}/matches`].map(
      (path) => `/leagues/${club.id}${path}`,
    ),
  ];
  const publicly = () =>
    Promise.all(
      paths.map(async (path) => (await server.visitor.request('GET', path)).text.replace(/DTSTAMP:.*/g, '')),
    );
  const before = await publicly();

  await cup.playAll(matches);
  await cup.playAll(await cup.nextRound());
  expect(await publicly()).toEqual(before);
  expect((await roomOf(cup, server.visitor)).tables.map(({ live }) => live?.status)).toEqual([
    'lobby',
    'lobby',
  ]);
  expect((await cup.match(1, club.team(3).guesser)).result?.winner).toBe(favourite(matches[0]!));

  await club.organiser.call('PATCH', cup.path, { rules: { spectatorDelaySeconds: 1 } });
  expect(await cup.view(server.visitor)).toMatchObject({ delayed: true, status: 'running' });
});
