import { eventually, startServer, type TestServer } from '@tradecraft/testing';
import { Club, readyUp } from './club';

let server: TestServer;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

test('the server forfeits no-shows and calls time by itself, also after a restart', async () => {
  const club = await Club.found(server, 6);
  const cup = await club.plan({
    stages: [{ format: 'swiss', rounds: 1 }],
    graceMinutes: 60,
    timeCapMinutes: 60,
  });
  const [first] = await cup.nextRound();
  const waiting = await cup.table(1);
  await readyUp(waiting, 'red');
  await cup.begin(3);

  const { plan } = await cup.view();
  await club.organiser.call('PATCH', cup.path, {
    plan: { ...plan, graceMinutes: 0.05, timeCapMinutes: 0.05 },
  });
  await server.kill();
  await server.start();

  await eventually(
    async () =>
      expect((await cup.matches()).map(({ result }) => result?.kind)).toEqual([
        'forfeit',
        'double-forfeit',
        'time-cap',
      ]),
    { timeout: 90_000 },
  );
  expect((await cup.match(1)).result?.winner).toBe(first!.home.team?.id);
  await eventually(async () =>
    expect((await waiting.view('red operative')).result).toEqual({ winner: 'red', reason: 'forfeit' }),
  );
});
