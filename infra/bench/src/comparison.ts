import { setTimeout as sleep } from 'node:timers/promises';
import type { Contender } from './contender';
import { mapValues, median, spreadOf } from './figures';
import { startFloor } from './floor/floor';
import { startOurs } from './ours/ours';
import { runPass, type Pass } from './pass';
import { startPeer } from './peer/peer';
import type { Services } from './services';

/** The peer plays fewer games a pass, so that each server's pass lasts a few seconds. */
type Entry = [contender: Contender, gamesEach: number];

/** Time for a server to finish with the sockets that have just closed. */
const REST_MS = 500;

async function alternate<Name extends string>(
  title: string,
  rounds: number,
  lanes: number,
  entries: Record<Name, Entry>,
) {
  const passes = mapValues(entries, (): Pass[] => []);
  const names = Object.keys(entries) as Name[];
  for (let round = 0; round < rounds; round++) {
    // Each round starts with another server, so that none always follows the same one.
    for (const index of names.keys()) {
      const name = names[(index + round) % names.length] as Name;
      const [contender, gamesEach] = entries[name];
      const pass = await runPass(contender, lanes, gamesEach);
      passes[name].push(pass);
      const figures = `${pass.movesPerSecond.toFixed(0)} moves/s, p50 ${pass.p50.toFixed(2)} ms, p99 ${pass.p99.toFixed(1)} ms`;
      console.error(`${title}, round ${round + 1} of ${rounds}, ${name}: ${figures}`);
      await sleep(REST_MS);
    }
  }
  return passes;
}

const paired = (figure: keyof Pass, over: Pass[], under: Pass[]) =>
  spreadOf(over.map((pass, round) => pass[figure] / (under[round] as Pass)[figure]));

function medians(passes: Pass[]): Pass {
  const of = (figure: keyof Pass) => median(passes.map((pass) => pass[figure]));
  return { movesPerSecond: of('movesPerSecond'), p50: of('p50'), p99: of('p99'), catchUpMs: of('catchUpMs') };
}

export async function compare(services: Services, rounds: number) {
  const ours = await services.keep(startOurs(await services.storage('ours')));
  const peer = await services.keep(startPeer(await services.database('peer')));
  const floor = await services.keep(startFloor(await services.database('floor')));
  const busy = { ours: [ours, 8], peer: [peer, 1], floor: [floor, 8] } satisfies Record<string, Entry>;

  await alternate('Warming up', 1, 50, busy);
  const fifty = await alternate('50 games', rounds, 50, busy);
  const one = await alternate('One game', rounds, 1, {
    ours: [ours, 15],
    peer: [peer, 3],
    floor: [floor, 15],
  });
  const twoHundred = await alternate('200 games', 1, 200, {
    ours: [ours, 2],
    peer: [peer, 1],
    floor: [floor, 2],
  });

  const onEmbedded = await services.keep(startOurs({}));
  const embedded = await alternate('Embedded, 50 games', 3, 50, { ours: [onEmbedded, 4] });

  const spread = {
    throughputVsPeer: paired('movesPerSecond', fifty.ours, fifty.peer),
    throughputVsFloor: paired('movesPerSecond', fifty.ours, fifty.floor),
    p99VsPeer: paired('p99', fifty.peer, fifty.ours),
    oneGameP50VsFloor: paired('p50', one.ours, one.floor),
  };
  return {
    ratios: mapValues(spread, (ratio) => ratio.median),
    spread,
    fiftyGames: mapValues(fifty, medians),
    oneGame: mapValues(one, medians),
    twoHundredGames: mapValues(twoHundred, medians),
    embeddedFiftyGames: mapValues(embedded, medians),
  };
}
