import type { Mode } from '@tradecraft/contracts';
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { Bot, type Situation } from '../src';
import { Associations } from '../src/associations';
import { best } from '../src/board';
import { UNKNOWN_STRENGTH } from '../src/clue-value';
import { dot, toUnit } from '../src/word-table';
import { readGlove } from './glove.mjs';
import { BotTable, referee } from './self-play';

const GAMES_PER_MODE = 40;
const MODES: Mode[] = ['classic', 'family', 'shared-guesser', 'co-op', 'duet'];
const LIMIT_MS = 200;

const percent = (part: number, whole: number) => `${((100 * part) / whole).toFixed(1)}%`;

function spread(values: number[], digits: number): string {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.ceil(sorted.length * share) - 1]?.toFixed(digits);
  return `median ${at(0.5)}, p99 ${at(0.99)}, most ${at(1)}`;
}

function measurePlay(): void {
  const startedAt = performance.now();
  const bot = new Bot(referee);
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
  console.log(`Loading, once: ${(performance.now() - startedAt).toFixed(0)} ms`);

  const times = new Map<string, number[]>();
  const timedMove = (situation: Situation) => {
    const before = performance.now();
    const order = bot.move(situation);
    times.set(situation.task, [...(times.get(situation.task) ?? []), performance.now() - before]);
    return order;
  };
  for (const [number, mode] of MODES.entries()) {
    const tables = Array.from({ length: GAMES_PER_MODE }, (_, game) =>
      new BotTable({ mode, seed: number * GAMES_PER_MODE + game }).play(timedMove),
    );
    const games = tables.map(({ state }) => state.game);
    const complete = games.filter(({ result }) => result?.reason === 'all-agents').length;
    const counts = games.flatMap(({ clues }) => clues.map(({ count }) => Number(count)));
    const meanCount = (counts.reduce((sum, count) => sum + count) / counts.length).toFixed(2);
    const seconds = spread(
      tables.map(({ elapsed }) => elapsed / 1000),
      0,
    );
    console.log(
      `${mode}: ${complete} of ${games.length} end on the last agent; mean count ${meanCount}; seconds ${seconds}`,
    );
  }

  for (const [task, values] of times) console.log(`${values.length} × ${task}, ms: ${spread(values, 1)}`);
  if (Math.max(...[...times.values()].flat()) >= LIMIT_MS) {
    console.error(`A decision took ${LIMIT_MS} ms or more.`);
    process.exitCode = 1;
  }
}

interface Row {
  board: string[];
  clue: string;
  targets?: string[];
}

function measureGuesses(file: string, gloveFolder?: string): void {
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  const rows = lines.map((line) => JSON.parse(line) as Row).filter(({ targets }) => targets);
  const middle = Math.ceil(rows.length / 2);
  const report = (name: string, strengthsOf: (row: Row) => number[]) => {
    const hits = rows.map((row) => {
      const strengths = strengthsOf(row);
      return row.targets?.includes(best(row.board, (_, at) => strengths[at] ?? 0) ?? '');
    });
    const [first, second, all] = [hits.slice(0, middle), hits.slice(middle), hits].map((part) =>
      percent(part.filter(Boolean).length, part.length),
    );
    console.log(`${name}: first half ${first}, second half ${second}, all ${rows.length} clues ${all}`);
  };

  const associations = new Associations();
  report('The bot', ({ clue, board }) =>
    associations.ofClue(clue, board).map((strength) => strength ?? UNKNOWN_STRENGTH),
  );
  if (!gloveFolder) return;
  const { vectorOf } = readGlove(gloveFolder);
  const unitOf = (word: string) => toUnit(new Float32Array(vectorOf(word.toLowerCase())));
  report('Plain GloVe', ({ clue, board }) => board.map((word) => dot(unitOf(clue), unitOf(word))));
}

const { values } = parseArgs({ options: { clues: { type: 'string' }, glove: { type: 'string' } } });
if (values.clues) measureGuesses(values.clues, values.glove);
else measurePlay();
