import { withoutOptionalMarks } from '@tradecraft/words';
import { withoutAccents } from '../spelling';

/** One way to take a word: as a dictionary word, or as an inflection of one. */
export interface Reading {
  /** The word, with its accents. */
  spelling: string;
  lemma: string;
  /** `n`oun, `v`erb, `a`djective or other word with two genders, `p`articiple used as one, or any other `w`ord. */
  wordClass: string;
  /** Of a German noun. */
  gender: string | undefined;
  /** Only German words are marked. */
  isCommon: boolean;
}

const LONGEST_ENDING = 12;

const readingOf = (spelling: string, lemma: string, marks: string): Reading => ({
  spelling,
  lemma,
  wordClass: marks.charAt(0),
  gender: /[MFN]/.exec(marks)?.[0],
  isCommon: marks.endsWith('*'),
});

/**
 * The words of a language with many inflections. Its table lists each lemma once, under keys that have no accents:
 *
 * - `ecole`: each word so spelt, as "école MARKS PARADIGM", or for an irregular form "suis MARKS  être";
 * - `-ux`: each change that gives this ending, as "l ux CHANGE";
 * - `#PARADIGM`: the changes that its words take.
 */
export class Lexicon {
  constructor(
    readonly language: string,
    private readonly rowOf: (key: string) => string[] | undefined,
  ) {}

  /** The readings of a word as it is spelt or, failing that, with the accents that its writer left off. */
  readingsOf(word: string): Reading[] {
    const alike = this.readingsUnder(withoutAccents(word));
    const exact = alike.filter(({ spelling }) => spelling === word);
    if (exact.length > 0) return exact;
    const hasSpeltUmlaut = this.language === 'de' && /[aou]e/.test(word);
    const others = hasSpeltUmlaut
      ? this.readingsUnder(withoutAccents(word).replace(/(?<![aeq])([aou])e/g, '$1'))
      : [];
    return [...alike, ...others].filter(
      ({ spelling }) => withoutOptionalMarks(spelling, this.language) === word,
    );
  }

  private entriesUnder(key: string) {
    return (this.rowOf(key) ?? []).map((entry) => {
      const [spelling = '', marks = '', paradigm, lemma] = entry.split(' ');
      return { spelling: spelling || key, marks, paradigm, lemma };
    });
  }

  private readingsUnder(key: string): Reading[] {
    if (!/^[a-z]+$/.test(key)) return [];
    const readings = this.entriesUnder(key).map(({ spelling, marks, lemma = spelling }) =>
      readingOf(spelling, lemma, marks),
    );
    for (let cut = Math.max(0, key.length - LONGEST_ENDING); cut <= key.length; cut++) {
      for (const change of this.rowOf(`-${key.slice(cut)}`) ?? []) {
        const [strip = '', add = '', name = ''] = change.split(' ');
        for (const { spelling, marks, paradigm } of this.entriesUnder(
          key.slice(0, cut) + withoutAccents(strip),
        )) {
          if (!paradigm || !spelling.endsWith(strip) || !this.rowOf(`#${paradigm}`)?.includes(name)) continue;
          readings.push(readingOf(spelling.slice(0, spelling.length - strip.length) + add, spelling, marks));
        }
      }
    }
    return readings;
  }
}
