/** Games store these keys and their parameters. */
export const finding = {
  emptyClue: 'The clue is empty. Type a word.',
  invisibleClue: 'The clue has only invisible characters. Type a word.',
  longClue: 'The clue is too long. It may have at most {most, number} characters.',
  banned: 'An earlier ruling bans {clue} while {word} is on the table. Rule: {rule}.',

  onTable: '{word} is on the table.',
  form: '{clue} and {word} are forms of the same word.',
  maybeForm: '{clue} and {word} may be forms of the same word.',
  maybeRoot: '{clue} and {word} may both come from {through}.',
  part: '{clue} is a part of {word}.',
  maybePart: '{clue} may be a part of {word}.',
  compound: '{clue} is a compound of {word}.',
  maybeCompound: '{clue} may be a compound of {word}.',
  sharedPart: '{through} is a part of both {clue} and {word}.',
  maybeSharedPart: '{through} may be a part of both {clue} and {word}.',

  translation: '{clue} is {language} for {word}.',
  translationAlsoEnglish: '{clue} is {language} for {word}, though it is also used in English.',
  foreign: '{clue} looks {language}, not English.',
  notEnglish: '{clue} doesn’t look like an English word.',
  otherScript: '{clue} is written in a different script from the words on the table.',

  blanks: '{clue} shows letters of a word and leaves the rest blank.',
  spelling: '{clue} points at how words are spelt.',
  firstLetter: '{clue} may point at the first letter of {words}.',
  position: '{clue} may name a place in the grid.',

  severalWords: '{clue} is more than one word.',
  joinedWords: '{clue} joins several words.',
  unknownCompound: '{clue} is several words, and may not be a real compound.',
  unknownName: '{clue} is several words, and may not be a real name.',
  unknownCompoundOrName: '{clue} is several words, and may not be a real compound or name.',
  acronym: '{clue} is an acronym, which stands for several words.',
  runTogether: '{clue} looks like {first} and {last} run together.',

  soundsLike: '{clue} sounds just like {word}.',
  speltLike: '{clue} is spelt almost like {word}.',

  language: {
    de: 'German',
    en: 'English',
    es: 'Spanish',
    fr: 'French',
    it: 'Italian',
    nl: 'Dutch',
    pt: 'Portuguese',
  },
} as const;
