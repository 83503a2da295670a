import type { CardView, Identity } from '@tradecraft/contracts';

const IDENTITIES: Record<string, Identity> = {
  r: 'red',
  b: 'blue',
  g: 'agent',
  n: 'bystander',
  x: 'assassin',
};

export const WORDS =
  `Anchor Piano Fox Wave Ladder Crown Salt Mirror Torch Comet Button Reef Glove Tower Needle
  Honey Shark Bridge Paper Drum Ghost Lemon Train Moon Key`.split(/\s+/);

export const EASY_WORDS = 'Cat Ball Sun Cake Boat Tree Shoe Frog Bed Star Milk Kite Duck Hat Rain Bus'.split(
  ' ',
);

/** A key, row by row: r red, b blue, g a Duet agent, n a bystander, x an assassin. */
export const KEYS = {
  classic: 'rbnrb rnbrn brnbr nxrbn brnbr',
  pictures: 'rbnrb brrnb xrbnr bnrbr',
  family: 'rbnr nrbb bnrn rbnr',
  duetA: 'gngnx ngnng xngnn gnxgn ngnng',
  duetB: 'gnngx nxgnn nggng gngnn xngnn',
};

/** Faces laid out on a key, with those at the given places covered. */
export function laidOut(faces: (string | Omit<CardView, 'revealed'>)[], key: string, covered: number[] = []) {
  const letters = key.replaceAll(' ', '');
  return faces.slice(0, letters.length).map((face, index): CardView => ({
    ...(typeof face === 'string' ? { word: face } : face),
    identity: IDENTITIES[letters.charAt(index)],
    revealed: covered.includes(index),
  }));
}

export const placesOf = (...words: string[]) => words.map((word) => WORDS.indexOf(word));
