import { once, readDataLines } from './data-file';
import type { Pack } from './pack';

const WORD_PACKS = [
  {
    id: 'english',
    name: 'English',
    description: 'Everyday words, chosen for their many meanings.',
    language: 'en',
  },
];

const packs = once((): Pack[] =>
  WORD_PACKS.map((pack) => ({
    ...pack,
    kind: 'words',
    cards: readDataLines(`pack-${pack.id}.txt`).map((word) => ({ word })),
    credit: 'An original, model-written list. MIT licence.',
  })),
);

export const builtInPacks = (): Pack[] => [...packs()];

export const builtInPack = (id: string): Pack | undefined => packs().find((pack) => pack.id === id);
