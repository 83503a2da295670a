// Every backup in ./fixtures must open in every later version, so none is ever changed or removed. To add one:
//   FREEZE=v4 npm test -- services/server/test/operations/frozen-backups
import type { GameRecord, GameView, MatchView, Page } from '@tradecraft/contracts';
import {
  describeOnRealServices,
  eventually,
  Receiver,
  runCli,
  startMailServer,
  startServer,
  storageEnv,
  Table,
  type TestServer,
} from '@tradecraft/testing';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { reachOutside } from './season/outside';
import { referee } from './season/refereeing';
import { ACCOUNT, playSeason } from './season/season';
import { expectCaughtUp, query } from './sql';

/** What the version that made a backup said of it. */
interface Frozen {
  running: string;
  /** The path of a tournament whose two matches had a forfeit pending. */
  awaitingTeams?: string;
  /** By path. A later version may add fields. */
  answers: Record<string, object>;
}

const fixture = (name: string) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
const names = readdirSync(fixture('')).flatMap((file) => /^(.+)\.backup$/.exec(file)?.[1] ?? []);

/** Ids, results and figures. Wording and presentation are free to change. */
const LASTING = `items groups rows id team home away number rank points result winner kind rating games score
  verdict ruling clue`.split(/\s+/);

describeOnRealServices('frozen backups', () => {
  let server: TestServer;
  afterEach(() => server.stop());

  async function freeze(name: string) {
    const [smtp, receiver] = [await startMailServer(), await Receiver.start()];
    server = await startServer({ env: { ...smtp.env, OUTBOUND_ALLOW: '127.0.0.1' } });
    const { club, cup, abandoned, running, finished } = await playSeason(server);
    await referee(server, club);
    await reachOutside(club, receiver);
    await club.organiser.call('PUT', '/me/language', { language: 'de' });
    await eventually(() => expectCaughtUp(server.env.DATABASE_URL as string));
    await Promise.all([smtp.stop(), receiver.stop()]);
    const answers: Frozen['answers'] = {};
    for (const path of finished.map((id) => `/games/${id}/record`))
      answers[path] = await server.visitor.get(path);
    const lists = [`${cup.path}/stages/1`, `${cup.path}/matches`, `${abandoned.path}/matches`];
    for (const path of [...lists, `/leaderboards?league=${club.id}`, '/precedents'])
      answers[path] = JSON.parse(JSON.stringify(await server.visitor.get(path), LASTING)) as object;

    expect(runCli(['backup', fixture(`${name}.backup`)], { env: server.env })).toMatchObject({ status: 0 });
    writeFileSync(fixture(`${name}.json`), `${JSON.stringify({ running: running.id, answers })}\n`);
  }

  const { FREEZE } = process.env;
  if (FREEZE) test(`${FREEZE} is made`, () => freeze(FREEZE));

  test.each(FREEZE ? [...names, FREEZE] : names)(
    '%s opens, says what it said, rebuilds and plays on',
    async (name) => {
      const { running, awaitingTeams, answers } = JSON.parse(
        readFileSync(fixture(`${name}.json`), 'utf8'),
      ) as Frozen;
      const storage = await storageEnv();
      const database = storage.DATABASE_URL as string;
      expect(runCli(['restore', fixture(`${name}.backup`)], { env: storage })).toMatchObject({ status: 0 });
      const deadlines = await query<{ path: string }>(
        database,
        `select '/tournaments/' || key as path from tasks`,
      );
      if (awaitingTeams) expect(deadlines).toEqual([{ path: awaitingTeams }]);
      server = await startServer({ storage });
      const expectSameAnswers = async () => {
        for (const [path, answer] of Object.entries(answers))
          expect({ [path]: await server.visitor.get(path) }).toMatchObject({ [path]: answer });
      };

      await expectSameAnswers();
      expect(runCli(['rebuild'], { env: storage })).toMatchObject({ status: 0 });
      await eventually(() => expectCaughtUp(database));
      await expectSameAnswers();
      const modes = new Set(
        Object.values(answers).flatMap((answer) => (answer as Partial<GameRecord>).mode ?? []),
      );
      expect(modes.size).toBeGreaterThanOrEqual(6);
      expect((await query(database, 'select distinct type from events')).length).toBeGreaterThanOrEqual(70);

      const player = await server.visitor.enter('/sessions', ACCOUNT);
      const table = new Table(await player.get<GameView>(`/games/${running}`), {});
      expect((await table.send(player, { type: 'guess', card: 1 })).turn?.guessesMade).toBe(2);

      if (!awaitingTeams) return;
      await eventually(
        async () => {
          const { items } = await server.visitor.get<Page<MatchView>>(`${awaitingTeams}/matches`);
          // No server has run since the backup was taken, so nobody could have come.
          const waiting = { clock: 'outage', result: null };
          expect(items).toMatchObject([waiting, waiting]);
        },
        { timeout: 90_000 },
      );
    },
  );
});
