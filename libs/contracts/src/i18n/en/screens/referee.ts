export const referee = {
  verdict: {
    valid: {
      title: 'Valid',
      text: 'The referee found nothing wrong. The other team can still challenge it.',
    },
    doubtful: {
      title: 'Doubtful',
      text: 'It may break a rule. If it is challenged, people decide.',
    },
    invalid: {
      title: 'Invalid',
      text: 'In a game it is refused, with no penalty.',
    },
  },
  sampleBoard:
    'mouse, heart, horseshoe, apple, night, break, theatre, garden, anchor, sparrow, candle, violin, island, pepper, rocket',
  sampleClues: 'mice, ear, snowshoe, Apfel, gardener, knight',
  tooManyWords: 'That is {count, number} words, and a board has at most {most, number}.',
  longWord: 'Word {number, number} is longer than {most, number} characters.',
  lead: 'Test a clue on any words you like, with the referee that checks clues in a game. It also applies the allowed and banned pairs in <link>Precedents</link>.',
  clueHint: 'Up to {most, number} characters.',
  wordsHint: 'Up to {most, number}, with commas between them or one a line.',
  noWords: 'Give at least one word.',
  title: 'Try a clue',
  casual: 'Casual games',
  clue: 'Clue',
  checking: 'Checking…',
  empty: 'Type a clue, and the verdict appears here.',
  examples: 'Examples',
  words: 'Uncovered words',
  language: 'Language of the game',
  allow: 'Also allow',
} as const;
