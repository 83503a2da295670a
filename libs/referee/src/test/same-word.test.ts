import { createReferee } from '..';

const referee = createReferee({ dictionaryFolders: [] });

test.each([
  ['tr', 'KIRIK', 'kırık', 'invalid'],
  ['tr', 'İNEK', 'inek', 'invalid'],
  ['tr', 'ilik', 'ılık', 'valid'],
  ['tr', 'İZMİR', 'IZMIR', 'doubtful'],
  ['el', 'ΗΛΙΟΣ', 'ήλιος', 'invalid'],
  ['el', 'ήλιος', 'ΗΛΙΟΣ', 'invalid'],
  ['ja', 'ねこ', 'ネコ', 'invalid'],
  ['ja', 'カメラ', 'ｶﾒﾗ', 'invalid'],
  ['ja', 'かき', 'カギ', 'valid'],
  ['fr', 'forêt', 'foret', 'invalid'],
  ['fr', 'ECOLE', 'école', 'invalid'],
  ['fr', 'pâte', 'pâté', 'doubtful'],
  ['es', 'árbol', 'arbol', 'invalid'],
  ['es', 'caña', 'cana', 'doubtful'],
  ['de', 'Bär', 'BAER', 'invalid'],
  ['de', 'Bär', 'Bar', 'doubtful'],
  ['ru', 'ёлка', 'елка', 'invalid'],
  ['he', 'ספר', 'סֵפֶר', 'invalid'],
])('in %s, with %s on the table, the clue %s is %s', (language, card, clue, verdict) => {
  const judged = referee.check({ language, board: [card], clue });
  expect(judged.verdict).toBe(verdict);
  expect(judged.findings.some(({ rule }) => rule === 'table-word')).toBe(verdict === 'invalid');
});
