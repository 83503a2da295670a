const MEGABYTE = 1024 * 1024;

export const PACK_KINDS = ['words', 'pictures'] as const;
export type PackKind = (typeof PACK_KINDS)[number];

export const PACK_LIMITS = {
  cards: { words: { fewest: 25, most: 5000 }, pictures: { fewest: 20, most: 500 } },
  descriptionLength: 300,
  /** For one person, or one league. */
  packs: 30,
  /** Deleted packs are kept for the games that had chosen them, so they count here. */
  packsEver: 300,
  pictureBytesPerPerson: 100 * MEGABYTE,
  pictureBytesPerServer: 4096 * MEGABYTE,
  bodyBytes: MEGABYTE,
} as const;

/** Games tell cards apart by their word, so a picture with no caption has a number for one. It is never shown. */
export const isPictureNumber = (word: string): boolean => /^#\d{7,15}$/.test(word);
