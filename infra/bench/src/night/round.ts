import { eventually } from '@tradecraft/testing';
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { millisecondsFor, percentile, rounded } from '../figures';
import type { Ours } from '../ours/ours';
import { cpuOf, processesOf } from '../usage';
import type { Audience, Tally } from './pages';
import type { Swiss } from './swiss';

const MOVE_EVERY_MS = 50;
/** A real round's results come over many minutes. */
const RESULT_EVERY_MS = 100;
const BYSTANDING_GAMES = 25;

const tallyOf = async (pages: ChildProcess) => ((await once(pages, 'message')) as [Tally])[0];

/** Publishes a round and enters its results, with that many pages open, while four other people play on. */
export async function measureRound(
  ours: Ours,
  swiss: Swiss,
  round: number,
  viewers: number,
  beforePublishing?: () => Promise<void>,
) {
  await swiss.send({ type: 'pair-round', round });
  const { moves } = await ours.prepareLane(BYSTANDING_GAMES);
  const players = swiss.players.slice(0, viewers / 2).map(({ token = '' }) => token);
  const pages = fork(join(dirname(process.argv[1] as string), 'pages.mjs'));
  const askPages = () => (pages.send('report'), tallyOf(pages));
  try {
    const { url } = ours.server;
    pages.send({ url, tournament: swiss.id, players, spectators: viewers / 2, round } satisfies Audience);
    await tallyOf(pages);
    await ours.settle();
    await beforePublishing?.();
    const processes = await processesOf(ours.server);
    const cpuBefore = cpuOf(processes);

    let isOver = false;
    const times: number[] = [];
    const playing = (async () => {
      for (; !isOver && moves.length > 0; await sleep(MOVE_EVERY_MS))
        times.push(await millisecondsFor(moves.shift() as () => Promise<void>));
    })();
    // It is awaited below. Until then, its failure must not hide the one that stopped the server.
    playing.catch(() => {});

    const began = performance.now();
    await swiss.send({ type: 'publish-round', stage: 1, round });
    const matches = await swiss.matches(round);
    await eventually(() => swiss.organiser.get(`/games/${matches.at(-1)?.currentGame}`), {
      timeout: 240_000,
    });
    const dealingMs = rounded(performance.now() - began);
    const inboxes = swiss.expectInboxesFilled(round).then(() => rounded(performance.now() - began));
    inboxes.catch(() => {});
    await eventually(
      async () => {
        if ((await askPages()).playersWithTheirGame < players.length)
          throw new Error('A page lacks its game');
      },
      { timeout: 120_000 },
    );
    const everyPageMs = rounded(performance.now() - began);
    const inboxesMs = await inboxes;

    for (const match of matches) await Promise.all([swiss.enterResult(match), sleep(RESULT_EVERY_MS)]);
    isOver = true;
    await playing;
    const { requests, failed } = await askPages();
    const cpuMs = cpuOf(processes) - cpuBefore;
    return {
      viewers,
      dealingMs,
      everyPageMs,
      inboxesMs,
      moveP95Ms: rounded(percentile(times, 0.95)),
      moves: times.length,
      cpuMs,
      requests,
      failed,
    };
  } finally {
    pages.kill();
  }
}
