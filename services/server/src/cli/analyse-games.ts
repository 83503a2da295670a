import { storyOf, type Story } from '@tradecraft/analysis';
import { MODE_INFO, RECORD_LIMITS } from '@tradecraft/contracts';
import { fold, playRecord, type Game } from '@tradecraft/rules';
import { once } from 'node:events';
import { openRecordFile, readRecord, type RecordProblem } from '../archive/record-file';
import type { Piece } from '../archive/split-records';
import { render } from '../platform/i18n';
import { Refusal } from '../platform/refusal';
import { StartupError } from '../platform/startup-error';
import { readInputFile } from './input-file';

function analyse(piece: Piece): { story: Story; game: Game } | { problem: RecordProblem } {
  const read = readRecord(piece);
  if ('problem' in read) return read;
  const played = playRecord(read.record, { id: '', now: Date.now() });
  if ('fault' in played) return { problem: { line: piece.line, ...played.fault } };
  const { game } = fold(played.events);
  return { story: storyOf(played.events, game), game };
}

const percent = (chance = 0) => `${Math.round(chance * 100)}%`;

function forPerson(line: number, { graph, turningPoints, bestClue }: Story, { mode, clues }: Game): string {
  const whose = MODE_INFO[mode].competitive ? "red's chance" : 'the chance of success';
  const wordOf = (turn?: number) => clues.find((clue) => clue.turn === turn)?.word.toUpperCase() ?? '';
  const points = turningPoints.map(({ move, team, clue, from, to, decisive }) => {
    const turn = [team, wordOf(clue)].filter(Boolean).join(', ');
    return `move ${move} (${turn}): ${percent(from)} to ${percent(to)}${decisive ? ', the turning point' : ''}`;
  });
  return [
    `line ${line}: ${whose} goes from ${percent(graph[0])} to ${percent(graph.at(-1))}`,
    ...points,
    ...(bestClue ? [`best clue: ${wordOf(bestClue.clue)}, which found ${bestClue.found}`] : []),
  ].join('\n    ');
}

export async function analyseGames(path: string, { json, encoding }: { json?: boolean; encoding?: string }) {
  const { bytes, records } = RECORD_LIMITS.file;
  const { pieces } = await openRecordFile(await readInputFile(path, bytes), records, encoding).catch(
    (error: unknown) => {
      throw error instanceof Refusal ? new StartupError(error.message) : error;
    },
  );
  const print = async (text: string) => process.stdout.write(`${text}\n`) || once(process.stdout, 'drain');

  for (const piece of pieces) {
    const outcome = analyse(piece);
    if ('story' in outcome) {
      const { story, game } = outcome;
      await print(json ? JSON.stringify({ chances: story.chances }) : forPerson(piece.line, story, game));
      continue;
    }
    const { line, move, message } = outcome.problem;
    process.exitCode = 1;
    // JSON output keeps a line for each record, so that the two can be matched up.
    if (json) await print(JSON.stringify({ line, move, problem: render(message) }));
    console.error(`line ${line}${move ? `, move ${move}` : ''}: ${render(message)}`);
  }
}
