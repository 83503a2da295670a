import { once, readDataLines } from './data-file';
import type { Pack } from './pack';
import { picturePack } from './pictures';

const WORD_PACKS = [
  {
    id: 'english',
    name: 'English',
    description: 'Everyday words, chosen for their many meanings.',
    language: 'en',
  },
  {
    id: 'french',
    name: 'Français',
    description: 'French words with their own double meanings.',
    language: 'fr',
  },
  {
    id: 'german',
    name: 'Deutsch',
    description: 'German words with their own double meanings.',
    language: 'de',
  },
  {
    id: 'spanish',
    name: 'Español',
    description: 'Spanish words with their own double meanings.',
    language: 'es',
  },
  { id: 'children', name: 'Children', description: 'Easy English words for young readers.', language: 'en' },
];

const wordPack = (about: (typeof WORD_PACKS)[number]): Pack => ({
  ...about,
  kind: 'words',
  cards: readDataLines(`pack-${about.id}.txt`).map((word) => ({ word })),
  credit: 'An original, model-written list. MIT licence.',
});

const packs = once(() => [...WORD_PACKS.map(wordPack), picturePack()]);

export const builtInPacks = (): Pack[] => [...packs()];

export const builtInPack = (id: string): Pack | undefined => packs().find((pack) => pack.id === id);
