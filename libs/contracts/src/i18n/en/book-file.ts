/** The spreadsheet of a league's precedents. */
export const bookFile = {
  name: '{league} precedents',
  columns: {
    kind: 'Kind',
    date: 'Date',
    clue: 'Clue',
    words: 'Words',
    verdict: 'Verdict',
    rule: 'Rule',
    note: 'Note',
    annotations: 'Annotations',
    overruled: 'Overruled',
  },
  kind: { guidance: 'Guidance', pair: 'Pair', ruling: 'Ruling' },
} as const;
