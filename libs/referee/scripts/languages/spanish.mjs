import { createRequire } from 'node:module';
import { join } from 'node:path';
import { readHunspell } from './hunspell.mjs';
import { closedClass, withoutStrays } from './lemma.mjs';

// The other suffixes inflect a word, or join a pronoun to a verb.
const DERIVING_FLAGS = [...'ABCFHJKLMNOPQTU'];
const INFINITIVE = /^\p{Ll}*[aeií]r$/u;
const IRREGULAR = `bueno buen, grande gran, malo mal, primero primer, tercero tercer, santo san, alguno algún,
  ninguno ningún, uno un una unos unas, este esta estos estas, ese esa esos esas, aquel aquella aquellos aquellas,
  hacer haz, tener ten, poner pon, venir ven, salir sal, decir di`;
// The verbs that neither the dictionary nor the conjugator has right, by how their forms start.
const STEMS = new Map(Object.entries({ andar: /^anduv/, jugar: /^ju[eé]g/, oír: /^o(ig|y[eéaó]|í|ir|ís)/ }));
const PRONOUNS = ['', 'me', 'te', 'se', 'nos', 'os'].flatMap((first) =>
  ['', 'lo', 'la', 'le', 'los', 'las', 'les'].map((second) => first + second),
);
const PARTICIPLES = Object.entries({
  brir: 'bierto',
  scribir: 'scrito',
  olver: 'uelto',
  poner: 'puesto',
  acer: 'echo',
  decir: 'dicho',
  morir: 'muerto',
  romper: 'roto',
  imprimir: 'impreso',
});

/** @param {string} modules @returns {import('./lemma.mjs').Lemma[]} */
export function spanish(modules) {
  const { entries, affixed, isPrefix } = readHunspell(join(modules, 'dictionary-es'));
  /** @type {{ validTenses: string[], getConjugation(verb: string, tense: string, person: number): string }} */
  const { validTenses, getConjugation } = createRequire(import.meta.url)(join(modules, 'spanish-verbs'));
  const listed = new Set(entries.map(({ word }) => word));
  const uninflected = new Set(entries.filter(({ flags }) => flags.length === 0).map(({ word }) => word));
  const simpleTenses = validTenses.filter((tense) => !tense.includes('_PERFECT') && !tense.includes('PLU'));

  /** The dictionary lists irregular forms without their verb. The conjugator knows the verb, but makes mistakes. @param {string} verb */
  function irregularForms(verb) {
    const conjugate = (/** @type {string} */ tense) =>
      [0, 1, 2, 3, 4, 5].map((person) => getConjugation(verb, tense, person));
    const perfect = conjugate('INDICATIVE_PERFECT').map((words) => words.split(' '));
    const preterite = getConjugation(verb, 'INDICATIVE_PRETERITE', 5);
    const gerunds = [
      verb
        .replace(/ar$/, 'ando')
        .replace(/[ei]r$/, 'iendo')
        .replace(/^ie/, 'ye'),
      preterite.replace(/eron$/, 'endo'),
    ];
    const stem = STEMS.get(verb);
    const forms = [
      ...simpleTenses.flatMap(conjugate),
      ...(verb === 'haber' ? perfect.map(([auxiliary = '']) => auxiliary) : []),
      ...gerunds,
      ...[
        verb,
        ...gerunds.map((gerund) => gerund.replace(/([ae])ndo$/, '$1\u0301ndo').normalize('NFC')),
      ].flatMap((form) => PRONOUNS.map((pronouns) => form + pronouns)),
      ...(stem ? [...uninflected].filter((word) => stem.test(word)) : []),
    ];
    const participles = [
      perfect[0]?.[1] ?? '',
      ...PARTICIPLES.filter(([end]) => verb.endsWith(end)).map(
        ([end, to]) => verb.slice(0, -end.length) + to,
      ),
    ];
    return [
      ...forms.filter((form) => form !== verb && uninflected.has(form)),
      ...participles
        .filter((participle) => participle.endsWith('o') && listed.has(participle))
        .flatMap((participle) => ['o', 'a', 'os', 'as'].map((ending) => participle.slice(0, -1) + ending)),
    ];
  }

  const withDerived = entries.flatMap(({ word, flags }) => {
    const own = flags.filter((flag) => !isPrefix(flag));
    const prefixed = affixed(word, flags.filter(isPrefix)).map((derived) => derived.word);
    const deriving = own.filter((flag) => DERIVING_FLAGS.includes(flag));
    return [word, ...prefixed].flatMap((stem) => [
      { word: stem, flags: own.filter((flag) => !deriving.includes(flag)) },
      ...affixed(stem, deriving),
    ]);
  });
  const inflected = withDerived.map(({ word, flags }) => {
    const regular = affixed(word, flags).flatMap((form) => [form, ...affixed(form.word, form.flags)]);
    const declines = flags.includes('S') || flags.includes('G');
    const isConjugated = flags.some((flag) => flag !== 'S' && flag !== 'G');
    const irregular = INFINITIVE.test(word) && (isConjugated || !declines) ? irregularForms(word) : [];
    const isVerb = isConjugated || irregular.length > 5;
    const wordClass = isVerb ? 'v' : flags.includes('G') ? 'a' : declines ? 'n' : 'w';
    return { word, wordClass, regular: regular.map((form) => form.word), irregular: isVerb ? irregular : [] };
  });
  const closed = closedClass(IRREGULAR);
  const lemmas = inflected.map(({ regular, irregular, ...lemma }) => ({
    ...lemma,
    forms: [...regular, ...irregular],
  }));
  // A regular form that is listed all the same is another word: PARA, COMO.
  const regular = new Set(inflected.flatMap((lemma) => lemma.regular));
  const strays = inflected.flatMap(({ irregular }) => irregular.filter((form) => !regular.has(form)));
  // Unless it is a plural, or is listed only to take a prefix.
  const plurals = inflected.flatMap(({ word, wordClass, regular }) =>
    wordClass !== 'v' && word.length > 3 ? regular.filter((form) => form.endsWith('s')) : [],
  );
  const prefixed = entries
    .filter(({ word, flags }) => flags.some(isPrefix) && regular.has(word))
    .map(({ word }) => word);
  return withoutStrays(
    [...lemmas, ...closed],
    [...strays, ...plurals, ...prefixed, ...closed.flatMap(({ forms }) => forms)],
  );
}
