export { builtInPack, builtInPacks } from './built-in-packs';
export { drawCards, type Draw } from './draw-cards';
export { mixPacks, type Card, type Pack } from './pack';
export { packGlossary, type GlossaryEntry } from './glossary';
export { builtInPicture } from './pictures';
export { checkPicture, PICTURE_LIMITS, type CheckedPicture } from './check-picture';
export { readWordList, WORD_LIST_LIMITS, type WordList, type WordListOptions } from './read-word-list';
