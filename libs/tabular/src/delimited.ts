import { message } from '@tradecraft/contracts';
import Papa from 'papaparse';
import { unguardFormula } from './formulas';
import { UnreadableFile } from './unreadable-file';

/** In order of preference: a comma is likelier than a tab to be part of a name. */
const SEPARATORS = ['\t', ';', ',', '|'];
/** With the commas and semicolons of East Asian and Arabic writing. */
const ALL_SEPARATORS = `${SEPARATORS.join('')}，、；،؛`;
const LINE_END = /\r\r?\n|[\r\u0085\u2028\u2029]/g;
const SEPARATOR_LINE = /^sep=([\t;,|:])\1* *\n/i;
const CODE_FENCE = /^```\w*$/gm;
const MARKDOWN_RULE = /^ *:?-{3,}:? *$/;
const SAMPLE_LENGTH = 32_768;

export type Separators = 'likeliest' | 'all';

export function readDelimited(anyLineEnds: string, separators: Separators): string[][] {
  const whole = anyLineEnds.replace(LINE_END, '\n').replace(CODE_FENCE, '');
  const text = whole.replace(SEPARATOR_LINE, '');
  const separator =
    SEPARATOR_LINE.exec(whole)?.[1] ??
    (separators === 'all' ? ALL_SEPARATORS : likeliestSeparator(text.slice(0, SAMPLE_LENGTH)));

  const { data, errors } = parse(text, separator);
  if (errors[0]) throw new UnreadableFile(message('file.unreadable.openQuote'), (errors[0].row ?? 0) + 1);
  const isRule = (cell: string) => separator.includes('|') && MARKDOWN_RULE.test(cell);
  return data.map((cells) => cells.map((cell) => (isRule(cell) ? '' : unguardFormula(cell))));
}

function quotedCell(separators: string): string {
  const padding = separators.includes('\t') ? '[ \u00a0]*' : '[ \u00a0\t]*';
  return `(?<![^${separators}\n])${padding}("[^"]*(?:""[^"]*)*")${padding}(?![^${separators}\n])`;
}

const strayQuotes = (text: string, separator: string) =>
  text.replace(new RegExp(quotedCell(separator), 'g'), '').split('"').length - 1;

/** People type `a, "b, c"`, `"Ace" Smith` and mixed separators, which are put into strict CSV first. */
function parse(text: string, separators: string) {
  const delimiter = separators.charAt(0);
  const nickname = `(?<![^${separators}\n])("[^"${separators}\n]*")`;
  const strict = text.replace(
    new RegExp(`${quotedCell(separators)}|${nickname}|[${separators}]`, 'g'),
    (_, quoted?: string, partly?: string) => quoted ?? (partly ? ` ${partly}` : delimiter),
  );
  return Papa.parse<string[]>(strict, { delimiter, newline: '\n' });
}

/** Papa's own guess wants rows of one width, which a title or a team with fewer players spoils. */
function likeliestSeparator(sample: string): string {
  const scores = SEPARATORS.map((separator) => {
    const rows = parse(sample, separator).data;
    const split = rows.filter((cells) => cells.filter((cell) => cell.trim() !== '').length > 1);
    const asWideAsFirst = split.filter((cells) => cells.length === split[0]?.length);
    // A single column is often saved with a separator after each cell.
    const merelyPadded = rows.some((cells) => cells.length > 1) ? 0.5 : 0;
    return split.length + asWideAsFirst.length + merelyPadded - 2 * strayQuotes(sample, separator);
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ',';
}
