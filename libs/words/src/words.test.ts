import fc from 'fast-check';
import { foldWord, seededRandom, shuffle, tidyText } from '.';

test.each([
  ['Apple', 'APPLE'],
  ['Straße', 'STRASSE'],
  ['STRAẞE', 'strasse'],
  ['cafe\u0301', 'CAFÉ'],
  ['ΟΔΟΣ', 'οδος'],
  ['İZMİR', 'izmir'],
  ['ａｐｐｌｅ', 'apple'],
  ['ap\u200bp\u200dle\u00ad', 'apple'],
  ['МОСКВА', 'москва'],
  [' ice \u00a0cream\n', 'ICE CREAM'],
])('%s and %s are the same word', (one, other) => {
  expect(foldWord(one)).toBe(foldWord(other));
});

test('an accent makes another word', () => {
  expect(foldWord('año')).not.toBe(foldWord('ano'));
});

test('text with nothing to see tidies to nothing', () => {
  expect(tidyText('\u200b\u200d \u3164\u2800\0')).toBe('');
});

test('tidying keeps the joiners that Persian spelling needs', () => {
  expect(tidyText('می\u200cروم')).toBe('می\u200cروم');
});

test('a shuffle keeps every item, and the same seed repeats it', () => {
  fc.assert(
    fc.property(fc.array(fc.nat()), fc.nat(), (items, seed) => {
      const shuffled = shuffle(items, seededRandom(seed));
      expect(shuffled.toSorted()).toEqual(items.toSorted());
      expect(shuffle(items, seededRandom(seed))).toEqual(shuffled);
    }),
    { seed: 1 },
  );
});
