import { message } from '@tradecraft/contracts';
import type { Term } from '../term';
import { doubtful, named, type Objection, type Table } from './rule';

const ROWS = 5;
const ORDINAL = '(?:first|second|third|fourth|fifth|last|[1-5](?:st|nd|rd|th))';
const NUMBER = '(?:[1-5]|one|two|three|four|five)';
const LEVEL = '(?:top|bottom|upper|lower|middle|cent(?:er|re))';
const SIDE = '(?:left|right)';
const PLACES = new Map(
  Object.entries({
    en: [
      `${LEVEL}${SIDE}(?:corner|card)?`,
      `${SIDE}${LEVEL}`,
      '(?:top|bottom)(?:middle|cent(?:er|re))',
      `(?:${LEVEL}|${SIDE}|${ORDINAL})(?:row|column|corners?|card)`,
      `(?:row|col|column)${NUMBER}(?:col(?:umn)?${NUMBER})?`,
      '(?:left|right)most',
    ],
    fr: ['(?:en)?(?:haut|bas)[aà]?(?:gauche|droite)', '(?:ligne|colonne)[1-5]'],
    de: ['(?:oben|unten)(?:links|rechts)', '(?:links|rechts)(?:oben|unten)', '(?:reihe|zeile|spalte)[1-5]'],
    es: ['(?:arriba|abajo)(?:ala)?(?:izquierda|derecha)', '(?:fila|columna)[1-5]'],
  }).map(([language, places]) => [language, new RegExp(`^(?:${places.join('|')})$`)]),
);

function isGridReference(text: string, columns: number): boolean {
  if (/^r[1-5]c[1-9]$/.test(text)) return true;
  if (!/^[a-z][1-9]$/.test(text)) return false;
  const letter = text.charCodeAt(0) - 'a'.charCodeAt(0) + 1;
  const number = Number(text[1]);
  return (letter <= columns && number <= ROWS) || (letter <= ROWS && number <= columns);
}

/** Never certain: B3 is also a vitamin. */
export function position(clue: Term, { columns }: Table): Objection | undefined {
  return isGridReference(clue.joined, columns) || PLACES.get(clue.language)?.test(clue.joined)
    ? doubtful('position', message('finding.position', { clue: named(clue) }))
    : undefined;
}
