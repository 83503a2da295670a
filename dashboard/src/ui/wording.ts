/** `plural(1, 'guess', 'guesses')` is "1 guess". */
export const plural = (count: number, one: string, many = `${one}s`) =>
  `${count} ${count === 1 ? one : many}`;

/** "Ada, Ben and Cy". */
export const listOf = (items: string[]) => new Intl.ListFormat('en-GB').format(items);

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** What `<bdi>` does, inside a string: without it, a right-to-left name swaps places with a figure that follows it. */
export const isolated = (name: string) => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);
