import type { LeftOut } from '@tradecraft/contracts';
import { tidyText } from '@tradecraft/words';
import { type Entry, isWordTitle, mayBeWordTitle } from './list-layout';

const DEEPEST = 8;

const isNested = (value: unknown) => typeof value === 'object' && value !== null;

/** One value, one on each line, or a list in single quotes as Python prints it. */
function parse(text: string): unknown {
  const listOfLines = `[${text
    .trim()
    .split(/\s*[\r\n]\s*/)
    .join()}]`;
  const requoted = text.replace(/"(?:[^"\\]|\\.)*"|'([^'\\]*)'/g, (all, inner?: string) =>
    inner === undefined ? all : JSON.stringify(inner),
  );
  for (const json of [text, listOfLines, requoted]) {
    try {
      return JSON.parse(json);
    } catch {
      continue;
    }
  }
  return undefined;
}

/** Of an object's fields, those that hold cards: "words", or else its lists, or else "name" or "text". */
function cardFields(fields: [string, unknown][]): [string, unknown][] {
  const candidates = [
    fields.filter(([key]) => isWordTitle(key)),
    fields.filter(([, value]) => isNested(value)),
    fields.filter(([key]) => mayBeWordTitle(key)).slice(0, 1),
    fields.filter(([key]) => /^\d+$/.test(key)),
  ];
  return candidates.find((found) => found.length > 0) ?? [];
}

/** The words in a list, in lists of lists, or in objects. Nothing if the text is not JSON. */
export function jsonEntries(text: string, leftOut: LeftOut[]): Entry[] | undefined {
  const unread = new Set<string>();
  function wordsIn(value: unknown, depth: number): string[] {
    if (typeof value === 'string' || typeof value === 'number') return [tidyText(String(value))];
    if (!isNested(value) || depth > DEEPEST) {
      unread.add(isNested(value) ? '[…]' : String(value));
      return [];
    }
    if (Array.isArray(value)) return value.flatMap((item) => wordsIn(item, depth + 1));
    const fields = Object.entries(value);
    const read = new Set(cardFields(fields));
    for (const field of fields) if (!read.has(field)) unread.add(field[0]);
    return [...read].flatMap(([, inner]) => wordsIn(inner, depth + 1));
  }

  const json = parse(text);
  if (json === undefined) return undefined;
  const words = wordsIn(json, 0).filter(Boolean);
  for (const field of unread) leftOut.push({ row: 0, text: field, reason: 'field' });
  return words.map((word) => ({ row: 0, text: word }));
}
