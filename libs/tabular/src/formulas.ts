// A spreadsheet runs a cell that starts with one of these signs, unless an apostrophe comes first. Apostrophes
// already there get one more, so that taking one away always gives back what was written.
const FORMULA = /^['\s\p{C}]*[=+\-@＝＋－＠]/u;

export const guardFormula = (text: string): string => (FORMULA.test(text) ? `'${text}` : text);

export const unguardFormula = (text: string): string =>
  text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
