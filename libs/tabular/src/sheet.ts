import type { Cell } from './rows';
import { elements, visitXml, type Attributes } from './xml';

interface Context {
  sharedStrings: string[];
  /** For each cell style, whether it shows a number as a date. */
  dateStyles: boolean[];
  from1904: boolean;
}

const ADDRESS = /^([A-Z]{1,3})\d+$/i;
const DAY_MS = 86_400_000;

/** `rPh` holds the reading aid that Japanese Excel keeps beside what was typed. */
const isShownText = (path: readonly string[]) => path.at(-1) === 't' && !path.includes('rPh');

const unescapeText = (text: string) =>
  text.replace(/_x([0-9A-F]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

export function readSharedStrings(part: Uint8Array): string[] {
  const strings: string[] = [];
  let current = '';
  visitXml(part, {
    text(text, path) {
      if (isShownText(path)) current += text;
    },
    close(name) {
      if (name !== 'si') return;
      strings.push(unescapeText(current));
      current = '';
    },
  });
  return strings;
}

export function readDateStyles(part: Uint8Array): boolean[] {
  const ownDateFormats = new Set(
    elements(part, 'numFmts', 'numFmt')
      .filter(({ formatCode = '' }) => /[dy]/i.test(formatCode.replace(/"[^"]*"|\[[^[\]]*\]|\\./g, '')))
      .map((format) => format.numFmtId),
  );
  return elements(part, 'cellXfs', 'xf').map(
    ({ numFmtId = '' }) => ['14', '15', '16', '17', '22'].includes(numFmtId) || ownDateFormats.has(numFmtId),
  );
}

export function visitSheetCells(part: Uint8Array, context: Context, visit: (cell: Cell) => void): void {
  let [row, column, stored] = [0, 0, ''];
  let cell: Attributes = {};
  visitXml(part, {
    open(name, attributes) {
      // Addresses are optional: without one, a row or cell follows the one before.
      if (name === 'row') [row, column] = [Number(attributes.r) || row + 1, 0];
      if (name === 'c') [cell, column, stored] = [attributes, columnOf(attributes.r) || column + 1, ''];
    },
    text(text, path) {
      if (path.at(-1) === 'v' || isShownText(path)) stored += text;
    },
    close(name) {
      const text = name === 'c' && stored !== '' ? shownText(stored, cell, context) : '';
      if (text.trim() !== '') visit({ row, column, text });
    },
  });
}

const columnOf = (address = '') =>
  [...(ADDRESS.exec(address)?.[1] ?? '')].reduce(
    (column, letter) => column * 26 + parseInt(letter, 36) - 9,
    0,
  );

function shownText(stored: string, { t: type = 'n', s: style = '0' }: Attributes, context: Context): string {
  if (type === 's') {
    const shared = context.sharedStrings[Number(stored)];
    if (shared === undefined) throw new Error(`Shared string ${stored} is missing`);
    return shared;
  }
  if (type === 'b') return stored === '1' ? 'TRUE' : 'FALSE';
  const number = Number(stored);
  if (type !== 'n' || !Number.isFinite(number)) return unescapeText(stored);

  const dayZero = context.from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  const date = new Date(dayZero + Math.round(number * (DAY_MS / 1000)) * 1000);
  if (context.dateStyles[Number(style)] && !Number.isNaN(date.getTime())) {
    return date.toISOString().slice(0, 19).replace('T00:00:00', '').replace('T', ' ');
  }
  // A spreadsheet shows 15 digits, which hides the error in a stored 0.30000000000000004.
  return String(Number(number.toPrecision(15)));
}
