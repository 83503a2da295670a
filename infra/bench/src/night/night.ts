import { rounded } from '../figures';
import { startOurs, type Ours } from '../ours/ours';
import type { Services } from '../services';
import { Backlog } from './backlog';
import { measureHolds } from './holds';
import { measureHttpMoves } from './http-moves';
import { measureRound } from './round';
import { Swiss } from './swiss';

const TEAMS = 256;
const VIEWERS = { quiet: 0, few: 50, crowd: 500 };

export const NIGHT_PARTS = ['round', 'moves', 'files'] as const;

export interface NightOptions {
  passes: number;
  only?: (typeof NIGHT_PARTS)[number];
}

type Round = Awaited<ReturnType<typeof measureRound>>;

/** The crowd's round again, published just after a hundred games have been opened for analysis. */
async function measureWithBacklog(ours: Ours, swiss: Swiss, round: number) {
  const backlog = await Backlog.import(ours);
  const figures = await measureRound(ours, swiss, round, VIEWERS.crowd, () => backlog.open());
  return { ...figures, waitingAtItsEnd: await backlog.waiting(), clearedInSeconds: await backlog.cleared() };
}

async function measureOn(services: Services, storage: Record<string, string>, times: number) {
  const ours = await services.keep(startOurs(storage));
  const swiss = await Swiss.found(ours.server, TEAMS);
  let round = 1;
  await measureRound(ours, swiss, round++, VIEWERS.few);

  const passes: Record<keyof typeof VIEWERS, Round>[] = [];
  while (passes.length < times) {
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
  console.error(`Round ${round}, with a backlog of analyses`);
  const withBacklog = await measureWithBacklog(ours, swiss, round);
  await ours.stop();
  return {
    dealingOverQuiet: ratios('dealingMs', 'quiet'),
    inboxesOverDealing: rounds.map(({ inboxesMs, dealingMs }) => rounded(inboxesMs / dealingMs)),
    moveP95OverQuiet: ratios('moveP95Ms', 'quiet'),
    cpuAtTenTimesTheViewers: ratios('cpuMs', 'few'),
    failedRequests: rounds.reduce((sum, { failed }) => sum + failed, 0),
    rounds,
    withBacklog,
  };
}

/** Each part has a server and a database of its own. */
async function measureAll(
  services: Services,
  storage: (name: string) => Promise<Record<string, string>>,
  { passes, only }: NightOptions,
) {
  const runs = (part: NightOptions['only']) => (only ?? part) === part;
  return {
    ...(runs('round') && (await measureOn(services, await storage('night'), passes))),
    ...(runs('moves') && { moves: await measureHttpMoves(services, await storage('moves')) }),
    ...(runs('files') && { longestHolds: await measureHolds(services, await storage('holds')) }),
  };
}

export async function measureNight(services: Services, options: NightOptions) {
  return {
    embedded: await measureAll(services, () => Promise.resolve({}), options),
    postgresAndRedis: await measureAll(services, (name) => services.storage(name), options),
  };
}
