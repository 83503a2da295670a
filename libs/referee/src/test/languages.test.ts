import fc from 'fast-check';
import { referee, ruling } from './verdicts';

const EXAMPLES: Record<string, [clue: string, card: string, expected: string][]> = {
  fr: [
    ['irons', 'aller', 'invalid form'],
    ['yeux', 'œil', 'invalid form'],
    ['belles', 'beau', 'invalid form'],
    ['actrice', 'acteur', 'invalid form'],
    ['ecoles', 'ÉCOLE', 'invalid form'],
    ['écoles', 'ECOLE', 'invalid form'],
    ['l’étoile', 'étoile', 'invalid table-word'],
    ["jusqu'ici", 'ici', 'invalid table-word'],
    ["d'animaux", 'animal', 'invalid form'],
    ['été', 'être', 'doubtful form'],
    ['cours', 'cour', 'doubtful form'],
    ['fils', 'fil', 'doubtful form'],
    ['maisonnette', 'maison', 'doubtful form'],
    ['portefeuille', 'feuille', 'doubtful part'],
    ['squirrel', 'écureuil', 'invalid translation'],
    ['poisson', 'poison', 'valid'],
    ['poizon', 'poison', 'doubtful too-close'],
    ['suivre', 'être', 'valid'],
  ],
  de: [
    ['ging', 'gehen', 'invalid form'],
    ['aufgegeben', 'aufgeben', 'invalid form'],
    ['älteste', 'alt', 'invalid form'],
    ['besser', 'gut', 'invalid form'],
    ['MAEUSE', 'Maus', 'invalid form'],
    ['Füße', 'FUSS', 'invalid form'],
    ['Baumhäuser', 'Baumhaus', 'invalid form'],
    ['weinen', 'Wein', 'doubtful form'],
    ['Königin', 'König', 'doubtful form'],
    ['Kindergarten', 'Kind', 'invalid part'],
    ['Schule', 'Schulbus', 'invalid part'],
    ['Arbeitszimmer', 'Arbeit', 'invalid part'],
    ['Fußballspieler', 'Ball', 'doubtful part'],
    ['Preis', 'Eis', 'valid'],
    ['Eisen', 'Hufeisen', 'doubtful part'],
    ['Schwein', 'Wein', 'valid'],
    ['Freundschaft', 'Schaft', 'valid'],
  ],
  es: [
    ['fue', 'ir', 'invalid form'],
    ['tuvieron', 'tener', 'invalid form'],
    ['pudiendo', 'poder', 'invalid form'],
    ['comiéndolo', 'comer', 'invalid form'],
    ['luces', 'luz', 'invalid form'],
    ['pajaros', 'pájaro', 'invalid form'],
    ['casas', 'casar', 'doubtful form'],
    ['para', 'parar', 'doubtful form'],
    ['juega', 'jugar', 'invalid form'],
    ['gatito', 'gato', 'doubtful form'],
    ['sacapuntas', 'punta', 'doubtful part'],
    ['caballo', 'cabello', 'valid'],
    ['soldado', 'sol', 'valid'],
  ],
};

describe.each(Object.entries(EXAMPLES))('in %s', (language, examples) => {
  test.each(examples)('%s with %s is %s', (clue, card, expected) => {
    expect(ruling(clue, card, { language })).toBe(expected);
  });

  test('being related is mutual, and a related word is never a valid clue', () => {
    const words = fc.constantFrom(...examples.flatMap(([clue, card]) => [clue, card]));
    const text = fc.array(words, { minLength: 1, maxLength: 2 }).map((parts) => parts.join(''));
    fc.assert(
      fc.property(text, words, (a, b) => {
        const related = referee.related(a, b, language);
        expect(referee.related(b, a, language)).toBe(related);
        if (related) expect(ruling(a, b, { language })).not.toBe('valid');
      }),
      { seed: 25, numRuns: 200 },
    );
  });
});
