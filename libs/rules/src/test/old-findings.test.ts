import { CLUE_RULES, english, ENGLISH, type ClueRule } from '@tradecraft/contracts';
import { upcastFinding } from '..';

const upcast = (reason: string, rule: ClueRule = 'form') =>
  upcastFinding({ rule, verdict: 'doubtful', reason }).message;

const clue = 'ICE-CREAM (2).';
const word = 'ÄPFEL AND 🍎';
const pair = { clue, word };
const german = { key: 'finding.language.de' };

const SENTENCES: [key: string, sentence: string, params?: object][] = [
  ['emptyClue', 'The clue is empty. Type a word.'],
  ['invisibleClue', 'The clue has only invisible characters. Type a word.'],
  ['longClue', 'The clue is too long. It may have at most 40 characters.', { most: 40 }],
  [
    'banned',
    `An earlier ruling bans ${clue} with ${word} (form of a word).`,
    { ...pair, rule: { key: 'term.clueRule.form.title' } },
  ],
  ['onTable', `${word} is on the table.`, { word }],
  ['form', `${clue} and ${word} are forms of the same word.`, pair],
  ['maybeForm', `${clue} and ${word} may be forms of the same word.`, pair],
  ['maybeRoot', `${clue} and ${word} may both come from ICE.`, { ...pair, through: 'ICE' }],
  ['part', `${clue} is a part of ${word}.`, pair],
  ['maybePart', `${clue} may be a part of ${word}.`, pair],
  ['compound', `${clue} is a compound of ${word}.`, pair],
  ['maybeCompound', `${clue} may be a compound of ${word}.`, pair],
  ['sharedPart', `ICE is a part of both ${clue} and ${word}.`, { ...pair, through: 'ICE' }],
  ['maybeSharedPart', `ICE may be a part of both ${clue} and ${word}.`, { ...pair, through: 'ICE' }],
  ['translation', `${clue} is German for ${word}.`, { ...pair, language: german }],
  ['translation', `${clue} is Norwegian Bokmål for ${word}.`, { ...pair, language: 'Norwegian Bokmål' }],
  [
    'translationAlsoEnglish',
    `${clue} is German for ${word}, though it is also met in English.`,
    { ...pair, language: german },
  ],
  ['foreign', `${clue} looks German, not English.`, { clue, language: german }],
  ['notEnglish', `${clue} doesn't look like an English word.`, { clue }],
  ['otherScript', `${clue} is in another script than the words on the table.`, { clue }],
  ['blanks', `${clue} shows letters of a word and leaves the rest blank.`, { clue }],
  ['spelling', `${clue} points at how words are spelt.`, { clue }],
  [
    'firstLetter',
    'B may point at the first letter of BAT, BIG BEN.',
    { clue: 'B', words: ['BAT', 'BIG BEN'] },
  ],
  ['position', `${clue} may name a place in the grid.`, { clue }],
  ['severalWords', `${clue} is more than one word.`, { clue }],
  ['joinedWords', `${clue} joins several words.`, { clue }],
  ['unknownCompound', `${clue} is several words, and may not be a real compound.`, { clue }],
  ['unknownName', `${clue} is several words, and may not be a real name.`, { clue }],
  ['unknownCompoundOrName', `${clue} is several words, and may not be a real compound or name.`, { clue }],
  ['acronym', `${clue} is an acronym, which stands for several words.`, { clue }],
  [
    'runTogether',
    `${clue} looks like YELLOW and ANIMAL run together.`,
    { clue, first: 'YELLOW', last: 'ANIMAL' },
  ],
  ['soundsLike', `${clue} sounds just like ${word}.`, pair],
  ['speltLike', `${clue} is spelt almost like ${word}.`, pair],
];

test.each(SENTENCES)('a stored sentence becomes finding.%s', (...[key, sentence, params]) => {
  const message = upcast(sentence);
  expect(message).toEqual({ key: `finding.${key}`, params });
  expect(ENGLISH.finding).toHaveProperty(key);
  expect(english.render(message)).not.toContain('finding.');
});

test.each(CLUE_RULES)('a ban keeps its rule, %s', (rule) => {
  const { params } = upcast('An earlier ruling bans SEA with SHIP (some title).', rule);
  expect(params?.rule).toEqual({ key: `term.clueRule.${rule}.title` });
});

test('a sentence that fits no template is said as it was stored', () => {
  const text = "Nobody's {template} has <b>this</b>.";
  expect(english.render(upcast(text))).toBe(text);
});

test('the rest of a finding is kept, and a second upcast changes nothing', () => {
  const rest = { rule: 'table-word', verdict: 'invalid', word: 'moon', card: 3 } as const;
  const finding = upcastFinding({ ...rest, reason: 'MOON is on the table.' });
  expect(finding).toEqual({ ...rest, message: { key: 'finding.onTable', params: { word: 'MOON' } } });
  expect(upcastFinding(finding)).toBe(finding);
});
