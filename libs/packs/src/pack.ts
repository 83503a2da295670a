import { foldCard } from '@tradecraft/words';

export interface Card {
  /** The word, or a picture's short label. Cards whose words fold alike are the same card. */
  word: string;
  /** The URL path of the card's picture. */
  picture?: string;
  /** What the picture shows, for those who can't see it. */
  description?: string;
}

export interface Pack {
  id: string;
  name: string;
  description: string;
  /** A BCP 47 tag. */
  language: string;
  kind: 'words' | 'pictures';
  cards: Card[];
  teamNames?: { red: string; blue: string };
  credit: string;
}

/** The cards of several packs as one pile. Of two cards with the same word, the earlier pack's stays. */
export function mixPacks(packs: readonly { cards: readonly Card[]; language?: string }[]): Card[] {
  const mixed = new Map<string, Card>();
  for (const card of packs.flatMap((pack) => pack.cards)) {
    const folded = foldCard(card.word, packs[0]?.language);
    if (!mixed.has(folded)) mixed.set(folded, card);
  }
  return [...mixed.values()];
}
