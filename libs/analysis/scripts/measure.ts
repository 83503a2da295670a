// Bots play, and each game is analysed. It measures the time, and how well the chances foretold those games.
import { Adviser, Bot } from '@tradecraft/bots';
import type { GameView, Mode } from '@tradecraft/contracts';
import { timelineOf } from '@tradecraft/rules';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { BotTable, referee } from '../../bots/scripts/self-play';
import { storyOf, studyWords } from '../src';

const LIMIT_MS = 2000;
/** A bot's guesser shares its spymaster's vectors, and would never miss. This makes it about as fallible as a person. */
const SLOPPINESS = 0.25;
const TIMED_GAMES = 10;
const MODES: Mode[] = ['classic', 'co-op', 'duet'];

const { values } = parseArgs({ options: { games: { type: 'string', default: '100' } } });
const mean = (list: number[]) => list.reduce((sum, value) => sum + value, 0) / list.length;

function cpuMillisecondsFor(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return Math.round((user + system) / 1000);
}

const isLegal = (clue: string, { cards }: GameView) =>
  referee.check({ clue, board: cards.flatMap(({ word, revealed }) => (revealed ? [] : word)) }).verdict ===
  'valid';

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
let model!: Adviser;
const loading = cpuMillisecondsFor(() => {
  model = new Adviser();
  referee.check({ clue: 'ready', board: ['steady'] });
});
console.log(`Loading the vectors and the lexicon, once: ${loading} ms of CPU`);

const bot = new Bot(referee);
for (const mode of MODES) {
  const tables = Array.from({ length: Number(values.games) }, (_, seed) =>
    new BotTable({ mode, seed }).play((situation) => bot.move({ ...situation, sloppiness: SLOPPINESS })),
  );
  const times = tables
    .slice(0, TIMED_GAMES)
    .map(({ events, state }) =>
      cpuMillisecondsFor(() => [storyOf(events, state.game), studyWords(events, state, model, isLegal)]),
    )
    .sort((one, other) => one - other);

  const forecasts = tables.flatMap(({ events, state: { game } }) => {
    const { chances } = storyOf(events, game);
    return timelineOf(events, game).flatMap(({ move }, index) =>
      move?.type === 'give-clue' ? { chance: chances[index - 1] ?? NaN, outcome: chances.at(-1) ?? NaN } : [],
    );
  });
  const brier = mean(forecasts.map(({ chance, outcome }) => (chance - outcome) ** 2));
  const slowest = times.at(-1) ?? 0;
  console.log(
    `${mode}: a game takes ${times[times.length >> 1]} ms of CPU at the median, and ${slowest} at most.`,
    `Brier score ${brier.toFixed(3)} over ${forecasts.length} clues;`,
    `mean chance ${mean(forecasts.map(({ chance }) => chance)).toFixed(2)},`,
    `mean outcome ${mean(forecasts.map(({ outcome }) => outcome)).toFixed(2)}`,
  );
  if (slowest >= LIMIT_MS) {
    console.error(`A game took ${LIMIT_MS} ms or more.`);
    process.exitCode = 1;
  }
}
