import { foldWord, tidyText } from '@tradecraft/words';
import { builtInPack, packGlossary } from '.';

const wordsOf = (id) => builtInPack(id).cards.map((card) => card.word);

test.each([
  ['english', 600],
  ['french', 400],
  ['german', 400],
  ['spanish', 400],
  ['children', 250],
])('the %s pack has at least %i different single words, and says who wrote them', (id, least) => {
  const words = wordsOf(id);
  expect(words.length).toBeGreaterThanOrEqual(least);
  expect(new Set(words.map(foldWord)).size).toBe(words.length);
  expect(words.filter((word) => !/^\p{L}+$/u.test(word) || tidyText(word) !== word)).toEqual([]);
  expect(builtInPack(id).credit).toContain('model-written');
});

test('an unknown pack is not found', () => {
  expect(builtInPack('constructor')).toBeUndefined();
});

test('the glossary translates every English card into three languages', () => {
  expect(packGlossary().map(({ en }) => en[0])).toEqual(wordsOf('english'));
  expect(packGlossary().filter(({ fr, de, es }) => !fr?.[0] || !de?.[0] || !es?.[0])).toEqual([]);
  expect(packGlossary()).toContainEqual({
    en: ['bank'],
    fr: ['banque', 'rive'],
    de: ['Bank', 'Ufer'],
    es: ['banco', 'orilla'],
  });
});
