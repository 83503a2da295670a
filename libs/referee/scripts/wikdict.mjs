import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { addTo } from './tables.mjs';

/** The languages that have dictionaries with English. */
export const FAR_LANGUAGES = ['bul', 'ell', 'fin', 'ind', 'jpn', 'pol'];

const LICENCE = /FreeDict\+WikDict[^]*Creative Commons Attribution-ShareAlike 3\.0/;
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

const numberOf = (digits = '') => [...digits].reduce((value, digit) => value * 64 + DIGITS.indexOf(digit), 0);

/** An entry's first line is its headword. Translations follow it, or else begin each numbered sense. @param {string} entry */
function parseEntry(entry) {
  const [head = '', ...lines] = entry.split('\n');
  const senses = lines[0]?.startsWith('1. ')
    ? lines.filter((line) => /^\d+\. /.test(line))
    : lines.slice(0, 1);
  const translations = senses.flatMap((sense) => sense.replace(/^\d+\. | \d+\.$/g, '').split(', '));
  return {
    headword: head.replace(/ [/<].*/, ''),
    grammar: /<(.*)>/.exec(head)?.[1] ?? '',
    translations: translations.filter(Boolean),
  };
}

/** @param {string} folder @param {string} pair Such as "deu-fra". */
export function readEntries(folder, pair) {
  const text = gunzipSync(readFileSync(join(folder, `freedict-${pair}.dict.dz`)));
  if (!LICENCE.test(text.toString('utf8', 0, 2000))) throw new Error(`${pair} is not under CC BY-SA.`);
  return readFileSync(join(folder, `freedict-${pair}.index`), 'utf8')
    .split('\n')
    .filter((line) => line && !line.startsWith('00'))
    .map((line) => {
      const [start = 0, length = 0] = line.split('\t').slice(1).map(numberOf);
      return parseEntry(text.toString('utf8', start, start + length));
    });
}

/**
 * Every translation in a folder of dictd files, both ways: "deu fra" leads from German words to French ones.
 * @param {string} folder
 */
export function readDictionaries(folder) {
  /** @type {Map<string, Map<string, Set<string>>>} */
  const dictionaries = new Map();
  /** @param {string} pair */
  function dictionaryOf(pair) {
    const dictionary = dictionaries.get(pair) ?? new Map();
    dictionaries.set(pair, dictionary);
    return dictionary;
  }
  for (const file of readdirSync(folder).sort()) {
    const [, from, into] = /^freedict-(\w+)-(\w+)\.index$/.exec(file) ?? [];
    if (!from) continue;
    const [there, back] = [dictionaryOf(`${from} ${into}`), dictionaryOf(`${into} ${from}`)];
    for (const { headword, translations } of readEntries(folder, `${from}-${into}`)) {
      for (const translation of translations) {
        addTo(there, headword, translation);
        addTo(back, translation, headword);
      }
    }
  }
  return dictionaries;
}
