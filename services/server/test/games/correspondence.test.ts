import {
  correspondenceClocks,
  DAY_SECONDS,
  HOUR_MS,
  type MyTurns,
  type TableView,
} from '@tradecraft/contracts';
import {
  type Client,
  describeOnRealServices,
  eventually,
  openTable,
  startServer,
  type TestServer,
} from '@tradecraft/testing';
import { Club } from '../leagues/club';
import { expectUntold, inboxOf, told } from '../notifications/inboxes';
import { query } from '../operations/sql';

const METRICS_TOKEN = 'a token for the metrics';
const rules = { ...correspondenceClocks(DAY_SECONDS), referee: 'off' } as const;

describeOnRealServices('correspondence games', () => {
  let server: TestServer;
  beforeAll(async () => (server = await startServer({ env: { AWAY_SECONDS: '1', METRICS_TOKEN } })));
  afterAll(() => server.stop());

  const expectTurns = (who: Client, expected: [game: string, duty: string][]) =>
    eventually(async () => {
      const { items } = await who.get<MyTurns>('/me/turns');
      expect(items.map(({ game, duty }) => [game.id, duty])).toEqual(expected);
    });

  test('a game that waits is in no memory, and whoever is away keeps their seat and their rights', async () => {
    const table = await openTable(server, { rules });
    await eventually(async () => {
      const authorization = `Bearer ${METRICS_TOKEN}`;
      const { text } = await server.visitor.request('GET', '/metrics', undefined, { authorization });
      expect(text).toMatch(/^tradecraft_games_in_memory 0$/m);
    });

    const [host, other] = [table.person('red spymaster'), table.person('blue operative')];
    expect((await other.get<TableView>(`/games/${table.id}/table`)).gone).toEqual([]);
    expect((await table.attempt(other, { type: 'free-seat', person: host.id })).body.code).toBe('not-absent');
    expect(await table.play('ocean', 1, 0)).toMatchObject({ host: host.id, turn: { guessesMade: 1 } });
  });

  test('long clocks bring long deadlines for everything else, in a casual game and in a league', async () => {
    const days = { clock: 'fixed', clueSeconds: 3 * DAY_SECONDS, guessSeconds: DAY_SECONDS } as const;
    const expected = { ...correspondenceClocks(3 * DAY_SECONDS), ...days };
    expect((await openTable(server, { rules: days, start: false })).latest.rules).toMatchObject(expected);

    const club = await Club.found(server, 2, { preset: 'correspondence', rules: { clock: 'fixed' } });
    const cup = await club.plan({ stages: [{ format: 'round-robin' }] });
    await cup.nextRound();
    expect((await cup.table(1)).latest.rules).toMatchObject({
      ...correspondenceClocks(DAY_SECONDS),
      appealHours: 72,
    });
  });

  test('my turns are listed soonest first, and a question or a challenge calls only whoever must answer', async () => {
    const slow = await openTable(server, { rules: { ...rules, ...correspondenceClocks(3 * DAY_SECONDS) } });
    const table = await openTable(server, { rules, people: slow.people });
    const [red, blue] = [table.person('red spymaster'), table.person('blue spymaster')];
    const guessers = [table.person('red operative'), table.person('blue operative')];
    await expectTurns(red, [
      [table.id, 'clue'],
      [slow.id, 'clue'],
    ]);

    await table.send(red, { type: 'ask-first', word: 'ocean' });
    await expectTurns(blue, [[table.id, 'question']]);
    expect((await told(blue, 'your-turn')).text).toMatch(/^A spymaster asks in private/);
    for (const guesser of guessers) await expectTurns(guesser, []);
    await expectUntold('your-turn', ...guessers);
    await table.send(blue, { type: 'answer-question', allow: false });
    await eventually(() => expectUntold('your-turn', blue));

    await table.play('river', 1);
    await table.send(blue, { type: 'challenge-clue', rule: 'form' });
    await expectTurns(red, [
      [table.id, 'challenge'],
      [slow.id, 'clue'],
    ]);
    await eventually(async () =>
      expect(JSON.stringify(await inboxOf(red))).toContain('A clue is challenged'),
    );
  });

  test('whoever still has to move is reminded once, and a restart costs them no time', async () => {
    const [waiting, moved, over] = await Promise.all([1, 2, 3].map(() => openTable(server, { rules })));
    const deadline = waiting!.latest.turn!.deadline!;
    await moved!.play('ocean', 1);
    await over!.send('red operative', { type: 'resign' });

    // It comes back 20 hours later, having been down for the last two.
    await server.kill();
    await query(server.env.DATABASE_URL as string, 'update uptime set last_seen = last_seen + $1', [
      18 * HOUR_MS,
    ]);
    const clock = `const now = Date.now; Date.now = () => now() + ${20 * HOUR_MS};`;
    server.env.NODE_OPTIONS = `--import=data:text/javascript;base64,${btoa(clock)}`;
    await server.start();

    const reminder = await told(waiting!.person('red spymaster'), 'time-running-out');
    expect(reminder).toMatchObject({
      path: `/games/${waiting!.id}`,
      text: expect.stringContaining('Give your clue') as string,
    });
    await told(moved!.person('red operative'), 'time-running-out');
    await expectUntold('time-running-out', moved!.person('red spymaster'), ...Object.values(over!.people));
    await eventually(async () => {
      const { turn } = await waiting!.view('red spymaster');
      expect(turn?.deadline).toBeGreaterThanOrEqual(deadline + 2 * HOUR_MS);
    });

    await waiting!.play('ocean', 1);
    await eventually(() => expectUntold('time-running-out', waiting!.person('red spymaster')));
  });
});
