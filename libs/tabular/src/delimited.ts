// CSV libraries take `"Ace" Smith` for the start of a quoted cell and swallow the rows after it, and miss the
// quotes in `a, "b, c"`. People type and paste both, so a cell here is quoted only if the quotes enclose it all.
import { unguardFormula } from './formulas';
import type { Cell } from './rows';
import { UnreadableFile } from './unreadable-file';

/** In order of preference: a comma is likelier than a tab to be part of a name. */
const SEPARATORS = ['\t', ';', ',', '|'];
/** With the commas and semicolons of East Asian and Arabic writing. */
const ALL_SEPARATORS = `${SEPARATORS.join('')}，、；،؛`;
const LINE_END = /\r\r?\n|[\r\u0085\u2028\u2029]/g;
const SEPARATOR_LINE = /^sep=([\t;,|:])\1* *\n/i;
const CODE_FENCE = /^```\w*$/gm;
const MARKDOWN_RULE = /^:?-{3,}:?$/;
const SAMPLE_LENGTH = 32_768;

export type Separators = 'likeliest' | 'all';

interface Field extends Cell {
  quoted: boolean;
}

export function visitDelimitedCells(
  anyLineEnds: string,
  separators: Separators,
  visit: (cell: Cell) => void,
): void {
  const whole = anyLineEnds.replace(LINE_END, '\n').replace(CODE_FENCE, '');
  const text = whole.replace(SEPARATOR_LINE, '');
  const separator =
    SEPARATOR_LINE.exec(whole)?.[1] ??
    (separators === 'all' ? ALL_SEPARATORS : likeliestSeparator(text.slice(0, SAMPLE_LENGTH)));

  for (const { row, column, text: field, quoted } of fields(text, separator)) {
    if (field === '' || (separator === '|' && MARKDOWN_RULE.test(field.trim()))) continue;
    if (!quoted && /^ *"[^"]*$/.test(field)) {
      throw new UnreadableFile(
        `Row ${row} opens a quotation mark (") and doesn't close it at the cell's end.`,
      );
    }
    visit({ row, column, text: unguardFormula(field) });
  }
}

function* fields(text: string, separator: string): Generator<Field> {
  const padding = separator.includes('\t') ? '[ \u00a0]*' : '[ \u00a0\t]*';
  const quotedField = `${padding}"([^"]*(?:""[^"]*)*)"${padding}`;
  const field = new RegExp(`(?:${quotedField}|([^${separator}\n]*))([${separator}\n]|$)`, 'y');

  let [row, column] = [1, 1];
  for (let match; field.lastIndex < text.length && (match = field.exec(text));) {
    const [, inQuotes, bare = '', end] = match;
    yield { row, column, text: inQuotes?.replaceAll('""', '"') ?? bare, quoted: inQuotes !== undefined };
    [row, column] = end === '\n' ? [row + 1, 1] : [row, column + 1];
  }
}

function likeliestSeparator(sample: string): string {
  const scores = SEPARATORS.map((separator) => tidiness(sample, separator));
  return SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ',';
}

/** The right separator splits many rows, into equally many cells, and leaves no quotation marks over. */
function tidiness(sample: string, separator: string): number {
  const rows = new Map<number, { width: number; filled: number }>();
  let strayQuotes = 0;
  for (const { row, column, text, quoted } of fields(sample, separator)) {
    const filled = (rows.get(row)?.filled ?? 0) + (text.trim() === '' ? 0 : 1);
    rows.set(row, { width: column, filled });
    if (!quoted) strayQuotes += text.split('"').length - 1;
  }

  const split = [...rows.values()].filter(({ filled }) => filled > 1);
  const rowsByWidth = new Map<number, number>();
  for (const { width } of split) rowsByWidth.set(width, (rowsByWidth.get(width) ?? 0) + 1);
  // A single column is often saved with a separator after each cell.
  const merelyPadded = sample.split(separator).length > 1 ? 0.5 : 0;
  return split.length + Math.max(0, ...rowsByWidth.values()) + merelyPadded - 2 * strayQuotes;
}
