import { rounded } from '../figures';
import { startOurs } from '../ours/ours';
import type { Services } from '../services';
import { measureHolds } from './holds';
import { measureHttpMoves } from './http-moves';
import { measureRound } from './round';
import { Swiss } from './swiss';

const TEAMS = 256;
const VIEWERS = { quiet: 0, few: 50, crowd: 500 };
const PASSES = 2;

type Round = Awaited<ReturnType<typeof measureRound>>;

async function measureOn(services: Services, storage: Record<string, string>) {
  const ours = await services.keep(startOurs(storage));
  const swiss = await Swiss.found(ours.server, TEAMS);
  let round = 1;
  await measureRound(ours, swiss, round++, VIEWERS.few);

  const passes: Record<keyof typeof VIEWERS, Round>[] = [];
  while (passes.length < PASSES) {
    console.error(`Rounds ${round} to ${round + 2}`);
    const play = (viewers: number) => measureRound(ours, swiss, round++, viewers);
    passes.push({
      quiet: await play(VIEWERS.quiet),
      few: await play(VIEWERS.few),
      crowd: await play(VIEWERS.crowd),
    });
  }
  const ratios = (figure: keyof Round, base: keyof typeof VIEWERS) =>
    passes.map((pass) => rounded(pass.crowd[figure] / pass[base][figure]));
  const rounds = passes.flatMap((pass) => Object.values(pass));
  await ours.stop();
  return {
    dealingOverQuiet: ratios('dealingMs', 'quiet'),
    moveP95OverQuiet: ratios('moveP95Ms', 'quiet'),
    cpuAtTenTimesTheViewers: ratios('cpuMs', 'few'),
    failedRequests: rounds.reduce((sum, { failed }) => sum + failed, 0),
    rounds,
  };
}

/** Each part has a server and a database of its own. */
async function measureAll(services: Services, storage: (name: string) => Promise<Record<string, string>>) {
  return {
    ...(await measureOn(services, await storage('night'))),
    moves: await measureHttpMoves(services, await storage('moves')),
    longestHolds: await measureHolds(services, await storage('holds')),
  };
}

export async function measureNight(services: Services) {
  return {
    embedded: await measureAll(services, () => Promise.resolve({})),
    postgresAndRedis: await measureAll(services, (name) => services.storage(name)),
  };
}
