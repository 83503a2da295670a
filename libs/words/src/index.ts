export { characterCount, foldWord, tidyText } from './text';
export { seededRandom, shuffle, type Random } from './random';
export { CardIndex, foldCard, languageOfList, readingOf, withoutOptionalMarks } from './same-word';
