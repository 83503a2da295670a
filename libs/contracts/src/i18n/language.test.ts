import { createLanguage, english, message } from '.';

test('a message survives storage, with the messages and lists inside it', () => {
  const sent = message('term.versus', { home: ['Ada', 'Ben', 'Cy'], away: message('term.identity.blue') });
  expect(english.render(JSON.parse(JSON.stringify(sent)))).toBe('Ada, Ben and Cy v Blue');
});

test('a parameter stays text, whatever syntax it holds', () => {
  const name = "<b>{away}</b> '{#}'";
  expect(english.t('term.versus', { home: name, away: 'X' })).toBe(`${name} v X`);
});

test('a fraction is written as the language writes it, and still picks its plural', () => {
  const catalogue = { bare: '{points} Punkte', counted: '{points, plural, one {# Punkt} other {# Punkte}}' };
  const { t } = createLanguage({ locale: 'de', catalogue, timeZone: 'UTC' });
  expect([t('bare', { points: 1.5 }), t('counted', { points: 1.5 }), t('bare', { points: 2026 })]).toEqual([
    '1,5 Punkte',
    '1,5 Punkte',
    '2026 Punkte',
  ]);
});
