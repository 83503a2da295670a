import { once, readDataLines } from './data-file';

/** A word and its translations, by language. */
export type GlossaryEntry = Partial<Record<string, readonly string[]>>;

/** Each word of the English pack with its main senses in French, German and Spanish. It is model-written. */
export const packGlossary = once((): readonly GlossaryEntry[] =>
  readDataLines('pack-glossary.tsv').map((line) => {
    const [en, fr, de, es] = line.split('\t').map((senses) => senses.split(','));
    return { en, fr, de, es };
  }),
);
