import { Crew } from '../ours/crew';
import { rounded, spreadOf } from '../figures';
import { repeat } from '../contender';
import { startOurs } from '../ours/ours';
import type { Services } from '../services';
import { cpuOf, processesOf } from '../usage';

const TABLES = 8;
const GAMES_A_TABLE = 5;
const PASSES = 5;

/** The CPU time of a move and of the work that follows it, on each path. Four sockets are sent its view either way. */
export async function measureHttpMoves(services: Services, storage: Record<string, string>) {
  const ours = await services.keep(startOurs(storage));
  const { server } = ours;
  const processes = await processesOf(server);
  const spent = () => ({ own: cpuOf(processes.slice(0, 1)), all: cpuOf(processes) });
  const crews = await repeat(TABLES, () => Crew.gather(server));

  async function cpuOfAMove(path: 'socket' | 'http') {
    const tables = await Promise.all(
      crews.map(async (crew) => {
        const games = [];
        while (games.length < GAMES_A_TABLE) games.push(await crew.deal(path));
        return games.flatMap(({ moves }) => moves);
      }),
    );
    await ours.settle();
    const before = spent();
    await Promise.all(
      tables.map(async (moves) => {
        for (const move of moves) await move();
      }),
    );
    await ours.settle();
    const [after, moves] = [spent(), tables.flat().length];
    return { own: rounded((after.own - before.own) / moves), all: rounded((after.all - before.all) / moves) };
  }

  const passes = [];
  while (passes.length <= PASSES)
    passes.push({ socket: await cpuOfAMove('socket'), http: await cpuOfAMove('http') });
  await ours.stop();
  // The first warms the server up.
  const warm = passes.slice(1);
  return {
    httpOverSocket: spreadOf(warm.map(({ http, socket }) => http.all / socket.all)),
    withoutPostgresAndRedis: spreadOf(warm.map(({ http, socket }) => http.own / socket.own)),
    cpuMs: warm.map(({ http, socket }) => ({ socket: socket.all, http: http.all })),
  };
}
