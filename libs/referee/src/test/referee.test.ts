import { ALLOWANCES, MAX_CLUE_LENGTH } from '@tradecraft/contracts';
import fc from 'fast-check';
import { clueProblem, whyNoClue } from '../clue-problem';
import { referee, ruling } from './verdicts';

test('a finding names its card as the board spells it, the gravest first', () => {
  expect(referee.check({ clue: 'painters', board: ['Moon', 'Paint', 'Painter'] })).toEqual({
    verdict: 'invalid',
    findings: [
      {
        rule: 'form',
        verdict: 'invalid',
        word: 'Painter',
        card: 2,
        message: { key: 'finding.form', params: { clue: 'PAINTERS', word: 'PAINTER' } },
        reason: 'PAINTERS and PAINTER are forms of the same word.',
      },
      {
        rule: 'form',
        verdict: 'doubtful',
        word: 'Paint',
        card: 1,
        message: { key: 'finding.maybeForm', params: { clue: 'PAINTERS', word: 'PAINT' } },
        reason: 'PAINTERS and PAINT may be forms of the same word.',
      },
    ],
  });
});

test('a grid reference must lie in the grid', () => {
  expect(ruling('F2', 'moon')).toBe('valid');
  expect(ruling('F2', 'moon', { columns: 6 })).toBe('doubtful position');
});

describe('flexible rules', () => {
  test.each([
    ['compounds', 'ice cream', 'cone', 'invalid one-word'],
    ['compounds', 'mother-in-law', 'wedding', 'doubtful one-word'],
    ['names', 'George Washington', 'cherry', 'invalid one-word'],
    ['acronyms', 'F.B.I.', 'agent', 'doubtful one-word'],
    ['sound-alikes', 'fone', 'phone', 'doubtful too-close'],
    ['rhymes', 'zapple', 'dapple', 'doubtful too-close'],
  ] as const)('%s, and nothing else, lets %s through', (allowance, clue, board, otherwise) => {
    expect(ruling(clue, board)).toBe(otherwise);
    expect(ruling(clue, board, { allow: [allowance] })).toBe('valid');
    expect(ruling(clue, board, { allow: ALLOWANCES.filter((other) => other !== allowance) })).not.toBe(
      'valid',
    );
  });

  test('an invented compound stays doubtful, and an allowed one may not hold a table word', () => {
    expect(ruling('lunar squid', 'octopus', { allow: ['compounds'] })).toBe('doubtful one-word');
    expect(ruling('ice cream', 'ice', { allow: ['compounds'] })).toBe('invalid part');
  });
});

describe('precedents', () => {
  const allowed = { clue: 'Painter', word: 'PAINT', verdict: 'allowed' } as const;
  const banned = { clue: 'gland', word: 'england', verdict: 'banned', rule: 'letters' } as const;

  test('an allowed pair is cleared, and no other', () => {
    expect(ruling('painter', 'paint', { precedents: [allowed] })).toBe('valid');
    expect(ruling('painter', 'paint,painters', { precedents: [allowed] })).toBe('invalid form');
  });

  test('an allowed translation is not then called foreign', () => {
    expect(
      ruling('apfel', 'apple', { precedents: [{ clue: 'apfel', word: 'apple', verdict: 'allowed' }] }),
    ).toBe('valid');
  });

  test('a banned pair is invalid while its word is uncovered', () => {
    expect(ruling('GLAND', 'ENGLAND', { precedents: [banned] })).toBe('invalid letters');
    expect(ruling('GLAND', 'FRANCE', { precedents: [banned] })).toBe('valid');
  });

  test('a banned pair covers the forms of its clue, and no lookalike', () => {
    const precedents = ['bread', 'loaves'].map(
      (clue) => ({ clue, word: 'yeast', verdict: 'banned' }) as const,
    );
    for (const clue of ['BREADS', 'breaded', "bread's", 'loaf'])
      expect([clue, ruling(clue, 'yeast', { precedents })]).toEqual([clue, 'invalid too-close']);
    expect(ruling('breadth', 'yeast', { precedents })).toBe('valid');
    const german = [{ clue: 'Brot', word: 'Hefe', verdict: 'banned' }] as const;
    expect(ruling('Brote', 'Hefe', { precedents: german, language: 'de' })).toBe('invalid too-close');
  });

  test("an allowed pair covers its clue's inflections, but never the card's", () => {
    const precedents = [allowed, { clue: 'broke', word: 'break', verdict: 'allowed' }] as const;
    expect(ruling('painters', 'paint', { precedents })).toBe('valid');
    expect(ruling('paint', 'paint', { precedents })).toBe('invalid table-word');
    expect(ruling('breaks', 'break', { precedents })).toBe('invalid form');
  });

  test('a pair on the very clue outranks one on a form of it', () => {
    const precedents = [{ ...banned, clue: 'glands', verdict: 'allowed' }, banned] as const;
    expect(ruling('glands', 'england', { precedents })).toBe('valid');
  });

  test('of two rulings on a pair, the later holds', () => {
    expect(ruling('gland', 'england', { precedents: [banned, { ...banned, verdict: 'allowed' }] })).toBe(
      'valid',
    );
  });
});

test('related words are forms or parts of each other', () => {
  expect(referee.related('HORSE', 'HORSESHOE')).toBe(true);
  expect(referee.related('mice', 'mouse')).toBe(true);
  expect(referee.related('Haus', 'Haustür', 'de')).toBe(true);
  expect(referee.related('ear', 'heart')).toBe(false);
});

test.each([
  ['', /empty/],
  [' \t', /empty/],
  ['\u200b\u2060', /invisible/],
  ['a'.repeat(MAX_CLUE_LENGTH + 1), /at most 40/],
  ['\u200b'.repeat(1_000_000), /at most 40/],
])('a text that is no clue gets a message, and is invalid (%#)', (clue, message) => {
  expect(clueProblem(clue)).toMatch(message);
  expect(referee.check({ clue, board: ['moon'] }).findings).toEqual([
    { rule: 'one-word', verdict: 'invalid', message: whyNoClue(clue), reason: clueProblem(clue) },
  ]);
});

test('the length of a clue is counted in characters', () => {
  expect(clueProblem('🍎'.repeat(MAX_CLUE_LENGTH))).toBeUndefined();
});

describe('for any clue and board', () => {
  const settings = { seed: 25, numRuns: 300 };
  const pieces = fc.constantFrom(
    ...'horse shoe break ing s er un ice mice mouse b 3 - _ é ß'.split(' '),
    ' ',
  );
  const wordLike = fc.array(pieces, { minLength: 1, maxLength: 3 }).map((parts) => parts.join(''));
  const codeUnits = fc.string({ unit: fc.nat(0xffff).map((unit) => String.fromCharCode(unit)) });
  const text = fc.oneof(wordLike, wordLike, fc.string(), fc.string({ unit: 'grapheme' }), codeUnits);
  const board = fc.array(text, { maxLength: 6 });
  const language = fc.oneof(fc.constantFrom('en', 'de', 'tr', 'ar', 'ru', 'ja', '__proto__'), fc.string());

  test('findings name real cards, and the verdict is the gravest of them', () => {
    fc.assert(
      fc.property(fc.record({ clue: text, board, language }), (question) => {
        const { verdict, findings } = referee.check(question);
        const verdicts: string[] = findings.map((finding) => finding.verdict);
        expect(verdict).toBe(['invalid', 'doubtful'].find((grade) => verdicts.includes(grade)) ?? 'valid');
        for (const { card, word } of findings) expect(word).toBe(question.board[card ?? -1]);
      }),
      settings,
    );
  });

  test('a word on the table is invalid', () => {
    fc.assert(
      fc.property(text, board, language, (clue, others, language) => {
        expect(referee.check({ clue, board: [...others, clue], language }).verdict).toBe('invalid');
      }),
      settings,
    );
  });

  test('neither case nor the order of the cards changes the verdict', () => {
    fc.assert(
      fc.property(wordLike, fc.array(wordLike), (clue, words) => {
        expect(referee.check({ clue: clue.toUpperCase(), board: [...words].reverse() }).verdict).toBe(
          referee.check({ clue, board: words }).verdict,
        );
      }),
      settings,
    );
  });

  test('covering a card never makes a clue invalid', () => {
    fc.assert(
      fc.property(text, board, (clue, words) => {
        fc.pre(referee.check({ clue, board: words }).verdict !== 'invalid');
        expect(referee.check({ clue, board: words.slice(1) }).verdict).not.toBe('invalid');
      }),
      settings,
    );
  });

  test('being related is mutual, and a related word is never a valid clue', () => {
    fc.assert(
      fc.property(text, text, language, (a, b, language) => {
        const related = referee.related(a, b, language);
        expect(referee.related(b, a, language)).toBe(related);
        if (related) expect(referee.check({ clue: a, board: [b], language }).verdict).not.toBe('valid');
      }),
      settings,
    );
  });
});
