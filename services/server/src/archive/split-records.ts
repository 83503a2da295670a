import { message, type Message, RECORD_LIMITS } from '@tradecraft/contracts';
import { decodeText, UnreadableFile } from '@tradecraft/tabular';

/** The text of one record, or of what stands in the place of one, and the line on which it starts. */
export interface Piece {
  line: number;
  /** Strings would all be decoded as the worker's answer arrives. Bytes are decoded a record at a time. */
  utf8: Buffer;
}

export const EXAMPLE = '{"mode": …, "deal": …, "moves": […], "result": …}';

/** Anything but what stands between records: a list's brackets and commas, and the marks of joined files. */
const CONTENT = /[^\s,[\]]/g;
/** A string, which can't span lines, or a brace, or the quotation mark of a string that never closes. */
const TOKEN = /"(?:[^"\\\n]|\\.)*"|["{}]/g;
const FIRST_KEY = /\{\s*"(\w+)"\s*:/y;
/** An object with its first key, or a line that doesn't carry on an indented one. */
const POSSIBLE_START = /\{\s*"(\w+)"\s*:|\n(?=[^\s"}\]])/g;

function matchAt(pattern: RegExp, text: string, index: number) {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

/** Where the valid JSON object that starts here ends, if there is one. */
function endOfObject(text: string, start: number): number | undefined {
  const rest = text.slice(start, start + RECORD_LIMITS.recordCharacters);
  let depth = 0;
  for (const { 0: token, index } of rest.matchAll(new RegExp(TOKEN))) {
    if (token === '"') return undefined;
    if (token === '{') depth++;
    if (token !== '}' || --depth > 0) continue;
    try {
      JSON.parse(rest.slice(0, index + 1));
      return start + index + 1;
    } catch {
      return undefined;
    }
  }
  return undefined;
}

/** After a break, quotes and braces mean nothing. The next record is known by a key that only records start with. */
function nextStart(text: string, after: number, firstKeys: Set<string>): number {
  for (let found = matchAt(POSSIBLE_START, text, after); found; found = POSSIBLE_START.exec(text)) {
    if (found[1] === undefined || firstKeys.has(found[1])) return found.index;
  }
  return text.length;
}

function* piecesOf(text: string): Iterable<Piece> {
  const firstKeys = new Set(['mode', 'deal', 'moves', 'result']);
  let [line, counted] = [1, 0];
  for (let found = matchAt(CONTENT, text, 0); found;) {
    const start = found.index;
    for (; counted < start; counted++) if (text[counted] === '\n') line++;
    const key = matchAt(FIRST_KEY, text, start)?.[1];
    if (key) firstKeys.add(key);
    const end =
      (text[start] === '{' ? endOfObject(text, start) : undefined) ?? nextStart(text, start + 1, firstKeys);
    yield { line, utf8: Buffer.from(text.slice(start, end).trim()) };
    found = matchAt(CONTENT, text, end);
  }
}

export type Split = { pieces: Piece[]; encoding: string } | { unreadable: Message } | { tooMany: true };

/** Takes JSON Lines, indented records, JSON lists of records, and any of these joined end to end. */
export function splitRecords(file: Uint8Array, most: number, givenEncoding?: string): Split {
  try {
    const { text, encoding } = decodeText(file, givenEncoding);
    if (text.trim() === '') return { unreadable: message('file.unreadable.empty') };
    if (text.includes('\0') || !text.includes('"'))
      return { unreadable: message('file.records.otherKind', { example: EXAMPLE }) };

    const pieces: Piece[] = [];
    for (const piece of piecesOf(text.replace(/\r\n?/g, '\n')))
      if (pieces.push(piece) > most) return { tooMany: true };
    return { pieces, encoding };
  } catch (error) {
    if (error instanceof UnreadableFile) return { unreadable: error.reason };
    throw error;
  }
}
