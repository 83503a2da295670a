import { explainIssue, GameRecord, type Message, message, RECORD_LIMITS } from '@tradecraft/contracts';
import { type z } from 'zod';
import { FILE_CAPS, readCapped } from '../platform/read-capped';
import { Refusal } from '../platform/refusal';
import type { RecordsWork } from './records-worker';
import { EXAMPLE, type Piece } from './split-records';

export interface RecordProblem {
  line: number;
  move?: number;
  message: Message;
}

export async function openRecordFile(file: Uint8Array, most: number, encoding?: string) {
  // The command line takes files many times the size of an upload.
  const scale = Math.ceil((file.length + 1) / RECORD_LIMITS.upload.bytes);
  const caps = { seconds: FILE_CAPS.seconds * scale, megabytes: FILE_CAPS.megabytes * scale };
  const split = await readCapped<RecordsWork>(
    new URL('./records-worker.js', import.meta.url),
    { file, most, encoding },
    caps,
  );
  if ('unreadable' in split) throw new Refusal(422, 'unreadable-file', split.unreadable);
  if ('tooMany' in split)
    throw new Refusal(413, 'too-large', message('file.records.tooMany', { limit: most }));
  return split;
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** The fields that were written and are no part of a record, as in "moves.comment". */
function unreadFields(written: unknown, read: unknown, prefix = ''): string[] {
  if (!isObject(written) || !isObject(read)) return [];
  return Object.entries(written).flatMap(([key, value]) => {
    if (!Object.hasOwn(read, key)) return [prefix + key.slice(0, 40)];
    return unreadFields(value, read[key], Array.isArray(written) ? prefix : `${prefix}${key}.`);
  });
}

export function readRecord({
  line,
  utf8,
}: Piece): { record: GameRecord; ignored: string[] } | { problem: RecordProblem } {
  const problem = (said: Message, move?: number) => ({ problem: { line, move, message: said } });
  const [text, limit] = [utf8.toString(), RECORD_LIMITS.recordCharacters];
  if (text.length > limit) return problem(message('file.records.tooLong', { limit }));
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    const cause = (error as SyntaxError).message.replace(
      /,? [".].* is not valid JSON$| in JSON| \(line.*/gs,
      '',
    );
    return problem(message('file.records.notJson', { cause, example: EXAMPLE }));
  }

  const { data: record, error } = GameRecord.safeParse(json);
  // An export starts each record with the game's id, which an import makes anew.
  if (record) return { record, ignored: unreadFields(json, record).filter((field) => field !== 'id') };
  const [issue] = error.issues as [z.core.$ZodIssue];
  const [field, index, ...within] = issue.path;
  const move = field === 'moves' && typeof index === 'number' ? index + 1 : undefined;
  const cause = explainIssue({ ...issue, path: move ? within : issue.path });
  return problem(issue.path.length > 0 ? cause : message('file.records.badRecord', { cause }), move);
}
