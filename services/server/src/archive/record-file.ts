import { GameRecord, RECORD_LIMITS, type ImportProblem } from '@tradecraft/contracts';
import { decodeText } from '@tradecraft/tabular';
import { Refusal } from '../platform/refusal';

/** The text of one record, and the line on which it starts. */
export interface Piece {
  line: number;
  text: string;
}

const EXAMPLE = '{"mode": …, "deal": …, "moves": […], "result": …}';

const unreadable = (detail: string) => new Refusal(422, 'unreadable-file', detail);

function* lines(text: string): Iterable<Piece> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    // Files that were joined end to end have a byte order mark in the middle, which `trim` takes too.
    const content = text.slice(start, end).trim();
    if (content) yield { line, text: content };
    start = end + 1;
  }
}

/** The outermost objects of JSON that is indented, or is one list. One that never closes runs to the end. */
function* objects(text: string): Iterable<Piece> {
  let [line, depth, inString] = [1, 0, false];
  let start = { line, at: 0 };
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '\n') [line, inString] = [line + 1, false];
    else if (inString && character === '\\') at += Number(text[at + 1] !== '\n');
    else if (character === '"') inString = !inString;
    else if (!inString && character === '{' && depth++ === 0) start = { line, at };
    else if (!inString && character === '}' && depth > 0 && --depth === 0) {
      yield { line: start.line, text: text.slice(start.at, at + 1) };
    }
  }
  if (depth > 0) yield { line: start.line, text: text.slice(start.at) };
}

/** Takes JSON Lines, one indented record or several, or a JSON list of records, in any common encoding. */
export function splitRecords(file: Uint8Array, maxRecords: number): Piece[] {
  const text = decodeText(file).replace(/\r\n?/g, '\n');
  if (text.trim() === '') throw unreadable('The file is empty.');
  if (text.includes('\0') || !text.includes('"')) {
    throw unreadable(`This is not a file of game records. It must be text, with ${EXAMPLE} on each line.`);
  }

  const isIndentedOrList = /^\s*(\[\s*[{\]]|\{[ \t]*\n)/.test(text);
  const pieces: Piece[] = [];
  for (const piece of isIndentedOrList ? objects(text) : lines(text)) {
    if (pieces.push(piece) > maxRecords) {
      throw new Refusal(
        413,
        'too-large',
        `The file has more than ${maxRecords.toLocaleString('en')} records. Split it.`,
      );
    }
  }
  return pieces;
}

export function readRecord({ line, text }: Piece): { record: GameRecord } | { problem: ImportProblem } {
  const problem = (message: string, move?: number) => ({ problem: { line, move, message } });
  if (text.length > RECORD_LIMITS.recordCharacters) {
    return problem(`A record has at most ${RECORD_LIMITS.recordCharacters.toLocaleString('en')} characters.`);
  }
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    const cause = (error as SyntaxError).message.replace(
      /,? [".].* is not valid JSON$| in JSON| \(line.*/gs,
      '',
    );
    return problem(`This is not valid JSON, or it is cut short (${cause}). A record looks like ${EXAMPLE}.`);
  }

  const { data: record, error } = GameRecord.safeParse(json);
  if (record) return { record };
  const { path = [], message = '' } = error.issues[0] ?? {};
  const [field, index, ...within] = path;
  const move = field === 'moves' && typeof index === 'number' ? index + 1 : undefined;
  const name = (move ? within : path).map(String).join('.');
  const said = message
    .replace(/^Invalid input: /, '')
    .replace(/^Invalid (discriminator value\. Expected|option: expected one of) /, 'must be exactly one of ')
    .replace(/, received undefined$/, ', but it is missing');
  return problem(`${name ? `"${name}": ` : ''}${said.slice(0, 400)}.`, move);
}
