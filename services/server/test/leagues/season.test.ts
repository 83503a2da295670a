import type {
  CorrectionPreview,
  GameView,
  MatchView,
  MyMatches,
  TournamentExport,
} from '@tradecraft/contracts';
import { eventually, startServer, type TestServer } from '@tradecraft/testing';
import { cardsOf, Club, type Cup, favourite, underdog } from './club';

let server: TestServer;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

const WHOLE_EVENT = 400_000;
const between = (matches: MatchView[], a: string, b: string) =>
  matches.find(({ home, away }) => [home.label, away.label].sort().join() === [a, b].join())!;

async function playWithUpheldChallenge(cup: Cup, match: MatchView) {
  const table = await cup.begin(match.number);
  await table.send('red spymaster', { type: 'give-clue', word: 'dubious', count: 1 });
  await table.send('blue operative', { type: 'challenge-clue', rule: 'letters' });
  await table.send(cup.club.moderator, { type: 'rule-on-clue', verdict: 'invalid' });
  const { teams } = await table.send('blue spymaster', {
    type: 'cover-agent',
    card: (await cardsOf(table, 'blue'))[0],
  });
  expect(teams.map(({ agentsLeft }) => agentsLeft)).toEqual([9, 7]);
  await cup.play(match.number, favourite(match), table);
}

test(
  'a 24-team season, from the roster through groups to a final',
  async () => {
    const club = await Club.found(server, 24, { timeZone: 'Europe/Berlin' });
    const cup = await club.plan({
      stages: [
        {
          format: 'round-robin',
          groups: 6,
          advance: 1,
          schedule: { firstRound: '2127-03-02T19:30', every: 1, unit: 'weeks' },
        },
        { format: 'single-elimination', bestOf: 3 },
      ],
    });

    // Group A is teams 1, 12, 13 and 24, and group B is 2, 11, 14 and 23.
    const first = await cup.nextRound();
    const { upcoming } = await club.team(1).guesser.get<MyMatches>('/me/matches');
    expect(upcoming.map(({ status, startsAt }) => [status, new Date(startsAt!).toISOString()])).toEqual([
      ['open', '2127-03-02T18:30:00.000Z'],
      ['scheduled', '2127-03-09T18:30:00.000Z'],
      ['scheduled', '2127-03-16T18:30:00.000Z'],
    ]);
    const [challenged, missed, ...others] = first.toReversed();
    await playWithUpheldChallenge(cup, challenged!);
    await cup.send({
      type: 'set-result',
      match: missed!.number,
      ruling: { kind: 'forfeit', absent: [underdog(missed!)] },
    });
    await cup.playAll(others);

    await cup.send({ type: 'withdraw', team: club.team(23).id }, club.team(23).captain);
    await cup.playAll(await cup.nextRound());
    await cup.playAll(await cup.nextRound());

    const { groups } = await cup.stage(1);
    expect(groups[1]).toMatchObject({
      name: 'Group B',
      struck: [{ name: 'Team 23' }],
      rows: [{ points: 2 }, { points: 1 }, { points: 0 }],
    });
    expect(
      groups.flatMap(({ rows }) => rows.filter(({ advances }) => advances).map(({ team }) => team.name)),
    ).toEqual([1, 2, 3, 4, 5, 6].map((number) => club.team(number).name));

    const decider = between(await cup.matches(), 'Team 01', 'Team 12');
    const gameId = decider.games[0]!.id;
    const ruling = { kind: 'game', gameId, winner: club.team(12).id } as const;
    const preview = await club.organiser.post<CorrectionPreview>(`${cup.path}/previews`, {
      match: decider.number,
      ruling,
    });
    expect(preview.table.map(({ team, before, after }) => [team.name, before?.rank, after?.rank])).toEqual([
      ['Team 12', 2, 1],
      ['Team 01', 1, 2],
    ]);
    const moved = preview.ratings.find(({ team }) => team.name === 'Team 12')!;
    expect(moved.after).toBeGreaterThan(moved.before);
    expect(await cup.stage(1)).toMatchObject({ groups });

    await cup.send({ type: 'set-result', match: decider.number, ruling, reason: 'An ineligible player' });
    await eventually(async () =>
      expect((await server.visitor.get<GameView>(`/games/${gameId}`)).result?.reason).toBe('amended'),
    );
    expect((await cup.match(decider.number)).corrections).toMatchObject([
      { reason: 'An ineligible player', by: { name: 'Organiser' } },
    ]);

    for (let round = 1; round <= 3; round++) {
      const matches = await cup.nextRound();
      const tables = [await cup.playAll(matches), await cup.playAll(matches)];
      expect(tables.map(([table]) => table!.latest.clues[0]?.team)).toEqual(['red', 'blue']);
    }

    const { tournament, matches, standings } = await server.visitor.get<TournamentExport>(
      `${cup.path}/export.json`,
    );
    expect(tournament).toMatchObject({ status: 'finished', winner: { name: 'Team 02' } });
    expect(matches.at(-1)).toMatchObject({ title: 'Final', result: { text: 'Team 02 won 2–0' } });
    expect(standings[1]?.groups[0]?.rows.map(({ team }) => team.name).sort()).toEqual(
      [2, 3, 4, 5, 6, 12].map((number) => club.team(number).name),
    );
  },
  WHOLE_EVENT,
);

test(
  'a 23-team Swiss night',
  async () => {
    const club = await Club.found(server, 23);
    const cup = await club.plan({ stages: [{ format: 'swiss', rounds: 5 }] });

    await cup.send({ type: 'start-stage', stage: 1 });
    await Promise.all([1, 2].map(() => cup.send({ type: 'pair-round', round: 1 })));
    expect(await cup.matches('', server.visitor)).toEqual([]);
    await cup.send({ type: 'swap-teams', teams: [club.team(12).id, club.team(13).id] });
    const [top, challenged, missed, left, ...others] = await cup.nextRound();
    expect([top!.home.label, top!.away.label, others.length]).toEqual(['Team 01', 'Team 13', 7]);

    const appealed = await cup.play(top!.number, favourite(top!));
    await playWithUpheldChallenge(cup, challenged!);
    await cup.send({
      type: 'set-result',
      match: missed!.number,
      ruling: { kind: 'forfeit', absent: [underdog(missed!)] },
    });
    const cutShort = await cup.begin(left!.number);
    await cup.send({ type: 'withdraw', team: underdog(left!) });
    await eventually(async () =>
      expect((await cutShort.view('red operative')).result?.reason).toBe('forfeit'),
    );
    await cup.playAll(others);

    const rowOf = async (name: string) =>
      (await cup.stage()).groups[0]!.rows.find(({ team }) => team.name === name);
    await appealed.send('blue spymaster', { type: 'file-appeal', note: 'They signalled.' });
    await eventually(async () =>
      expect(await rowOf('Team 01')).toMatchObject({ points: 1, provisional: true }),
    );
    await appealed.send(club.moderator, { type: 'decide-appeal', outcome: 'amend', winner: 'blue' });
    await eventually(async () =>
      expect(await rowOf('Team 01')).toMatchObject({ points: 0, provisional: false }),
    );

    for (let round = 2; round <= 5; round++) await cup.playAll(await cup.nextRound());

    const matches = await cup.matches();
    const pairs = matches.map(({ home, away }) => [home.label, away.label].sort().join());
    expect(new Set(pairs).size).toBe(12 + 4 * 11);
    const { rows } = (await cup.stage()).groups[0]!;
    for (const { team, points, explanation, withdrawn, played, byes } of rows) {
      expect(points).toBe(matches.filter(({ result }) => result?.winner === team.id).length);
      expect(played + byes).toBe(withdrawn ? 1 : 5);
      expect(explanation).toMatch(/^(Ahead of|Behind) Team \d\d on /);
    }
    expect(await cup.view()).toMatchObject({
      status: 'finished',
      winner: { name: 'Team 02' },
      next: { step: 'none' },
    });
  },
  WHOLE_EVENT,
);
