export { characterCount, foldWord, tidyText } from './text';
export { seededRandom, shuffle, type Random } from './random';
