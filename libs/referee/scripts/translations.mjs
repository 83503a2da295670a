import { addTo, keyOf, spellingOf, writeTable } from './tables.mjs';
import { FAR_LANGUAGES } from './wikdict.mjs';

/** @typedef {Map<string, Map<string, Set<string>>>} Dictionaries */

const LANGUAGES = { deu: 'de', fra: 'fr', spa: 'es' };
// One go-between may have two meanings. Two languages seldom share the same two.
const LEAST_VOTES = 2;
// With fewer, the two words may only be near in meaning.
const SURE_VOTES = 4;

/** For each word of a language and each English word, how many languages lead from one to the other. @param {Dictionaries} dictionaries @param {string} language @param {string[]} between */
function ballots(dictionaries, language, between) {
  /** @type {Map<string, Set<string>>} */
  const voters = new Map();
  for (const third of between) {
    const onward = dictionaries.get(`${third} eng`);
    for (const [word, steps] of dictionaries.get(`${language} ${third}`) ?? []) {
      for (const step of steps) {
        for (const meaning of onward?.get(step) ?? []) addTo(voters, `${word}\t${meaning}`, third);
      }
    }
  }
  return [...voters]
    .filter(([, languages]) => languages.size >= LEAST_VOTES)
    .map(([pair, languages]) => {
      const [word = '', meaning = ''] = pair.split('\t');
      return { word, meaning, votes: languages.size };
    });
}

/**
 * Writes what French, German and Spanish words mean in English. Debian's direct dictionaries are under the GPL,
 * so a pair is found by way of third languages that agree on it.
 * @param {Dictionaries} sources
 * @param {Set<string>} familiar The English words that could be on a card.
 * @param {import('./senses.mjs').Senses} senses
 */
export function writeTranslations(sources, familiar, senses) {
  // Spanish has few dictionaries of its own, so the three languages also serve as each other's go-betweens.
  const dictionaries = new Map(sources);
  for (const language of Object.keys(LANGUAGES)) {
    /** @type {Map<string, Set<string>>} */
    const intoEnglish = new Map();
    for (const { word, meaning } of ballots(sources, language, FAR_LANGUAGES))
      addTo(intoEnglish, word, meaning);
    dictionaries.set(`${language} eng`, intoEnglish);
  }

  /** @type {Map<string, Map<string, string>>} */
  const rows = new Map();
  const between = [...FAR_LANGUAGES, ...Object.keys(LANGUAGES)];
  for (const [language, code] of Object.entries(LANGUAGES)) {
    const pairs = ballots(dictionaries, language, between).map((pair) => ({
      ...pair,
      key: keyOf(spellingOf(pair.word)),
      english: keyOf(spellingOf(pair.meaning)),
    }));
    const sharedWithEnglish = new Map(
      pairs.filter(({ key, english }) => key === english).map(({ key, votes }) => [key, votes]),
    );
    const mostVotes = new Map(
      pairs.toSorted((a, b) => a.votes - b.votes).map(({ key, votes }) => [key, votes]),
    );
    for (const { key, english, meaning, votes } of pairs.sort((a, b) => b.votes - a.votes)) {
      const parts = meaning.toLowerCase().split(/[ -]/);
      const couldBeCard = parts.length <= 2 && parts.every((part) => familiar.has(part));
      // RITUAL is German for CEREMONY, but it is also a fair English clue to it.
      const isFairInEnglish =
        votes <= (sharedWithEnglish.get(key) ?? 0) ||
        (familiar.has(key) && senses.areClose(key, meaning.toLowerCase()));
      if (
        key === english ||
        !couldBeCard ||
        isFairInEnglish ||
        ![key, english].every((text) => /^[a-z]{2,}$/.test(text))
      )
        continue;
      const row = rows.get(key) ?? new Map();
      const sense = `${code} ${english}`;
      const mark = votes < SURE_VOTES ? ' ?' : votes === mostVotes.get(key) ? ' !' : '';
      if (!row.has(sense)) rows.set(key, row.set(sense, mark));
    }
  }
  writeTable(
    'translations.tsv.gz',
    [...rows].map(([key, row]) => [key, ...[...row].map((sense) => sense.join(''))].join('\t')),
  );
}
