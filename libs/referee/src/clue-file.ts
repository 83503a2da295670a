import { english } from '@tradecraft/contracts';
import { decodeText, UnreadableFile } from '@tradecraft/tabular';
import { z } from 'zod';
import { clueProblem } from './clue-problem';

export const MAX_CLUE_FILE_BYTES = 32 * 1024 * 1024;
const MAX_LINES = 200_000;
const MAX_LINE_LENGTH = 20_000;
const MAX_BOARD_WORDS = 100;
const MAX_WORD_LENGTH = 100;
const EXAMPLE = '{"board": ["apple", "moon"], "clue": "fruit"}';
const NOT_A_BOARD = '"board" must be a list of words, such as ["apple", "moon"].';
const NOT_A_LANGUAGE = '"language" must be a language code, such as "en" or "pt-BR".';

export type ClueFileLine =
  { line: number; board: string[]; clue: string; language?: string } | { line: number; problem: string };

const clueLine = z.object(
  {
    board: z
      .array(
        z
          .string(NOT_A_BOARD)
          .max(MAX_WORD_LENGTH, `A word of the board may have at most ${MAX_WORD_LENGTH} characters.`),
        NOT_A_BOARD,
      )
      .max(MAX_BOARD_WORDS, `A board may have at most ${MAX_BOARD_WORDS} words.`),
    clue: z.string('"clue" must be a word in quotes, such as "fruit".'),
    language: z
      .string(NOT_A_LANGUAGE)
      .trim()
      .regex(/^([a-z]{2,3}([-_][a-z0-9]{1,8})*)?$/i, NOT_A_LANGUAGE)
      .nullish(),
  },
  `The line must be an object, such as ${EXAMPLE}.`,
);

function readLine(text: string, line: number): ClueFileLine {
  if (text.length > MAX_LINE_LENGTH) {
    return {
      line,
      problem: `The line has more than ${MAX_LINE_LENGTH} characters. Put one clue on each line.`,
    };
  }
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return { line, problem: `The line is not valid JSON. Each line must look like ${EXAMPLE}.` };
  }
  const parsed = clueLine.safeParse(json);
  if (!parsed.success) {
    return { line, problem: [...new Set(parsed.error.issues.map(({ message }) => message))].join(' ') };
  }
  const { board, clue, language } = parsed.data;
  const problem = clueProblem(clue);
  return problem ? { line, problem } : { line, board, clue, ...(language ? { language } : {}) };
}

/** Reads JSON Lines of clues. Blank lines are skipped, and a bad line spoils no other. */
export function readClueFile(bytes: Uint8Array, encoding?: string): ClueFileLine[] {
  if (bytes.length > MAX_CLUE_FILE_BYTES) {
    return [{ line: 1, problem: `The file is larger than ${MAX_CLUE_FILE_BYTES / 2 ** 20} MB. Split it.` }];
  }
  try {
    return readLines(decodeText(bytes, encoding).text.trimEnd());
  } catch (error) {
    if (error instanceof UnreadableFile) return [{ line: 1, problem: english.render(error.reason) }];
    throw error;
  }
}

function readLines(content: string): ClueFileLine[] {
  if (content === '')
    return [{ line: 1, problem: `The file has no clues. Each line must look like ${EXAMPLE}.` }];
  if (/^\s*\[\s*\{/.test(content)) {
    return [
      {
        line: 1,
        problem: `The file is one JSON list. Put each clue on a line of its own, such as ${EXAMPLE}.`,
      },
    ];
  }
  const lines = content.split(/\r\n|\r|\n/, MAX_LINES + 1);
  if (lines.length > MAX_LINES) {
    return [{ line: MAX_LINES + 1, problem: `The file has more than ${MAX_LINES} lines. Split it.` }];
  }
  return lines.flatMap((text, index) => (text.trim() === '' ? [] : [readLine(text.trim(), index + 1)]));
}
