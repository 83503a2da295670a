import { createReferee, type ClueQuestion } from '..';

export const referee = createReferee({
  glossary: [
    { en: ['apple'], fr: ['pomme'], de: ['Apfel'], es: ['manzana'] },
    { en: ['bread'], fr: ['pain'], de: ['Brot'], es: ['pan'] },
    { en: ['potato'], fr: ['pomme de terre'], de: ['Kartoffel'] },
    { en: ['school'], fr: ['école'], de: ['Schule'] },
  ],
  dictionaryFolders: [],
});

/** The verdict and its leading rule, as "invalid form", for a board written with commas. */
export function ruling(clue: string, board: string, options: Partial<ClueQuestion> = {}): string {
  const { verdict, findings } = referee.check({ clue, board: board.split(','), ...options });
  return [verdict, findings[0]?.rule].filter(Boolean).join(' ');
}
