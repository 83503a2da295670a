import { foldWord, seededRandom } from '@tradecraft/words';
import fc from 'fast-check';
import { drawCards, mixPacks } from '.';

const cardsOf = (...words) => words.map((word) => ({ word }));
const numbered = (size) => cardsOf(...Array.from({ length: size }, (_, index) => `Word${index}`));
const foldedWords = (cards) => new Set(cards.map((card) => foldWord(card.word)));
const oneInOther = (a, b) => a.includes(b) || b.includes(a);
const forEverySeed = (check) =>
  fc.assert(
    fc.property(fc.nat(), (seed) => check(seededRandom(seed))),
    { seed: 1 },
  );

test('three games in a row from a 75-word pack give 75 different words, and the fourth repeats the first', () => {
  const cards = numbered(75);
  forEverySeed((random) => {
    const avoid = [];
    for (let game = 0; game < 4; game++) {
      avoid.unshift(foldedWords(drawCards({ cards, count: 25, random, avoid, related: oneInOther })));
    }
    expect(new Set(avoid.slice(1).flatMap((game) => [...game])).size).toBe(75);
    expect(avoid[0]).toEqual(avoid[3]);
  });
});

test('a word of several recent games counts as seen in the latest', () => {
  const avoid = [new Set(['a']), new Set(['b']), new Set(['a', 'c'])];
  forEverySeed((random) => {
    const drawn = drawCards({ cards: cardsOf('a', 'b', 'c'), count: 2, random, avoid });
    expect(foldedWords(drawn)).toEqual(new Set(['b', 'c']));
  });
});

test('the one word that is related to two others stays in the box when the rest just fill the board', () => {
  const cards = cardsOf('horseshoe', 'horse', 'shoe', 'moon');
  forEverySeed((random) => {
    const drawn = drawCards({ cards, count: 3, random, related: oneInOther });
    expect(foldedWords(drawn)).toEqual(new Set(['horse', 'shoe', 'moon']));
  });
});

test('related pairs give way before recent words do', () => {
  const draw = { cards: cardsOf('rain', 'rainbow', 'moon'), count: 2, avoid: [new Set(['moon'])] };
  forEverySeed((random) => {
    const drawn = drawCards({ ...draw, random, related: oneInOther });
    expect(foldedWords(drawn)).toEqual(new Set(['rain', 'rainbow']));
  });
});

test('any pack with enough different words fills the board with different words', () => {
  const word = fc.stringMatching(/^[a-cA-C]{1,3}$/);
  const recentGames = fc.array(fc.array(word).map((words) => foldedWords(cardsOf(...words))));
  fc.assert(
    fc.property(fc.array(word, { size: 'medium' }), recentGames, fc.nat(), (words, avoid, seed) => {
      const cards = cardsOf(...words);
      const count = seed % (foldedWords(cards).size + 1);
      const drawn = drawCards({ cards, count, avoid, random: seededRandom(seed), related: oneInOther });
      expect([drawn.length, foldedWords(drawn).size]).toEqual([count, count]);
    }),
    { seed: 1 },
  );
});

test('every card is as likely as any other in each place', () => {
  const cards = cardsOf('a', 'b', 'c', 'd');
  const random = seededRandom(1);
  const times = new Map();
  for (let draw = 0; draw < 12_000; draw++) {
    const board = JSON.stringify(drawCards({ cards, count: 2, random }));
    times.set(board, (times.get(board) ?? 0) + 1);
  }
  expect(times.size).toBe(12);
  for (const count of times.values()) expect(Math.abs(count - 1000)).toBeLessThan(120);
});

test('a draw looks at about as many cards as it takes, however large the pack', () => {
  let looks = 0;
  const cards = new Proxy(numbered(10_000), {
    get(target, key) {
      if (key !== 'length') looks++;
      return target[key];
    },
  });
  drawCards({ cards, count: 25, random: seededRandom(1) });
  expect(looks).toBeLessThan(30);
});

test('too small a pack is refused with its count', () => {
  expect(() => drawCards({ cards: cardsOf('a', 'A', 'b'), count: 3, random: seededRandom(1) })).toThrow(
    'needs 3 different cards, and this pack has 2',
  );
});

test('mixing keeps the first of two cards with the same word', () => {
  const mixed = mixPacks([
    { cards: cardsOf('bank', 'Straße') },
    { cards: cardsOf('Bank', 'STRASSE', 'Hut') },
  ]);
  expect(mixed).toEqual(cardsOf('bank', 'Straße', 'Hut'));
});
