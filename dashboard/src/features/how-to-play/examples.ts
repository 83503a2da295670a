import type { CardView, Identity } from '@tradecraft/contracts';
import { t } from '../../i18n';

const IDENTITIES: Record<string, Identity> = {
  r: 'red',
  b: 'blue',
  g: 'agent',
  n: 'bystander',
  x: 'assassin',
};

export const exampleWords = () => t('howToPlay.example.words').split(' ');

export const easyWords = () => t('howToPlay.example.easyWords').split(' ');

/** Where the cards that the examples use lie among `exampleWords`, named by their English words. */
const PLACES = { anchor: 0, piano: 1, wave: 3, crown: 5, salt: 6, reef: 11, tower: 13, shark: 16, drum: 19 };
export type ExampleCard = keyof typeof PLACES;

/** A key, row by row: r red, b blue, g a Duet agent, n a bystander, x an assassin. */
export const KEYS = {
  classic: ['rbnrb', 'rnbrn', 'brnbr', 'nxrbn', 'brnbr'],
  pictures: ['rbnrb', 'brrnb', 'xrbnr', 'bnrbr'],
  family: ['rbnr', 'nrbb', 'bnrn', 'rbnr'],
  duetA: ['gngnx', 'ngnng', 'xngnn', 'gnxgn', 'ngnng'],
  duetB: ['gnngx', 'nxgnn', 'nggng', 'gngnn', 'xngnn'],
};

/** Faces laid out on a key, with those at the given places covered. */
export function laidOut(
  faces: (string | Omit<CardView, 'revealed'>)[],
  key: string[],
  covered: number[] = [],
) {
  const letters = key.join('');
  return faces.slice(0, letters.length).map((face, index): CardView => ({
    ...(typeof face === 'string' ? { word: face } : face),
    identity: IDENTITIES[letters.charAt(index)],
    revealed: covered.includes(index),
  }));
}

export const placesOf = (...cards: ExampleCard[]) => cards.map((card) => PLACES[card]);
