import { createTranslator } from 'use-intl/core';
import { ENGLISH, english, message } from '.';

const entries = (part, prefix = '') =>
  Object.entries(part).flatMap(([name, value]) =>
    typeof value === 'string' ? [[prefix + name, value]] : entries(value, `${prefix}${name}.`),
  );
const TEXTS = entries(ENGLISH);

test('a message survives storage, with the messages and lists inside it', () => {
  const sent = message('term.versus', { home: ['Ada', 'Ben', 'Cy'], away: message('term.identity.blue') });
  expect(english.render(JSON.parse(JSON.stringify(sent)))).toBe('Ada, Ben and Cy v Blue');
});

test('a parameter stays text, whatever syntax it holds', () => {
  const name = "<b>{away}</b> '{#}'";
  expect(english.t('term.versus', { home: name, away: 'X' })).toBe(`${name} v X`);
});

test('every text is ICU, and loses no parameter to an apostrophe', () => {
  const faults = TEXTS.filter(([, text]) => /'[{<#]/.test(text)).map(([key]) => key);
  const t = createTranslator({
    locale: 'en',
    messages: ENGLISH,
    onError: (error) => {
      throw error;
    },
  });
  for (const [key, text] of TEXTS) {
    const values = [...text.matchAll(/\{\s*(\w+)\s*[,}]/g)].map(([, name]) => [name, 1]);
    const tags = [...text.matchAll(/<(\w+)>/g)].map(([, name]) => [name, String]);
    try {
      t.rich(key, Object.fromEntries([...values, ...tags]));
    } catch {
      faults.push(key);
    }
  }
  expect(faults).toEqual([]);
});
