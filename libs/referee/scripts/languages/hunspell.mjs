import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** @typedef {{ isPrefix: boolean, strip: string, add: string, flags: string[], condition: RegExp }} Affix */

/** Reads the words and affixes of a Hunspell dictionary. @param {string} folder */
export function readHunspell(folder) {
  const lines = (/** @type {string} */ file) => readFileSync(join(folder, file), 'utf8').split(/\r?\n/);
  const rules = lines('index.aff');
  const flag = rules.includes('FLAG long') ? /../gu : /./gu;
  /** @param {string} text */
  function withFlags(text) {
    const [word = '', flags = ''] = text.split('/');
    return { word, flags: /** @type {string[]} */ (flags.match(flag) ?? []) };
  }

  /** @type {Map<string, Affix[]>} */
  const affixes = new Map();
  for (const [kind, name = '', strip = '', added = '', condition] of rules.map((line) => line.split(/\s+/))) {
    if ((kind !== 'SFX' && kind !== 'PFX') || !condition) continue;
    const { word: add, flags } = withFlags(added);
    const isPrefix = kind === 'PFX';
    affixes.set(name, [
      ...(affixes.get(name) ?? []),
      {
        isPrefix,
        strip: strip === '0' ? '' : strip,
        add: add === '0' ? '' : add,
        flags,
        condition: new RegExp(isPrefix ? `^${condition}` : `${condition}$`),
      },
    ]);
  }

  /** What some flags make of a word, each with the flags that it may take in turn. @param {string} word @param {string[]} flags */
  const affixed = (word, flags) =>
    flags
      .flatMap((name) => affixes.get(name) ?? [])
      .filter(({ isPrefix, strip }) => (isPrefix ? word.startsWith(strip) : word.endsWith(strip)))
      .filter(({ condition }) => condition.test(word))
      .map(({ isPrefix, strip, add, flags }) => ({
        word: isPrefix ? add + word.slice(strip.length) : word.slice(0, word.length - strip.length) + add,
        flags,
      }));

  return {
    entries: lines('index.dic')
      .slice(1)
      .filter(Boolean)
      .map((line) => withFlags(line.trim())),
    affixed,
    isPrefix: (name = '') => affixes.get(name)?.[0]?.isPrefix ?? false,
  };
}
