import { rounded } from '../figures';
import { startOurs } from '../ours/ours';
import type { Services } from '../services';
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

export async function measureNight(services: Services) {
  return {
    embedded: await measureOn(services, {}),
    postgresAndRedis: await measureOn(services, await services.storage('night')),
  };
}
