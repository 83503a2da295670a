import { characterCount, foldWord } from '@tradecraft/words';
import { builtInPack, builtInPicture, WORD_LIST_LIMITS } from '.';

const { cards, credit } = builtInPack('pictures');
const svgOf = (card) => builtInPicture(/^\/api\/v1\/pictures\/([a-z0-9-]+)\.svg$/.exec(card.picture)[1]);

test('there are at least 280 cards, each with a short label and a picture of its own', () => {
  expect(cards.length).toBeGreaterThanOrEqual(280);
  expect(new Set(cards.map((card) => foldWord(card.word))).size).toBe(cards.length);
  expect(new Set(cards.map(svgOf)).size).toBe(cards.length);
  expect(cards.filter((card) => characterCount(card.word) > WORD_LIST_LIMITS.wordLength)).toEqual([]);
});

test('every picture draws two or three motifs, describes each, and carries the credit', () => {
  expect(credit).toMatch(/game-icons\.net.*CC BY 3\.0/);
  for (const card of cards) {
    const motifs = svgOf(card).match(/<path [^>]* d="M/gi).length;
    expect([2, 3]).toContain(motifs);
    expect(card.description.match(/\w: [^.]+\./g)).toHaveLength(motifs);
    expect(svgOf(card)).toContain(credit);
  }
});

test('a description says where each motif is', () => {
  expect(cards).toContainEqual({
    word: 'Elephant, teapot and moon',
    picture: '/api/v1/pictures/elephant-teapot-moon.svg',
    description: 'Large: elephant. On top of it: teapot. Above it: moon.',
  });
});

test('an unknown picture is not found', () => {
  expect(builtInPicture('../pack-english')).toBeUndefined();
});
