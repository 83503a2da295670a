/** `plural(1, 'guess', 'guesses')` is "1 guess". */
export const plural = (count: number, one: string, many = `${one}s`) =>
  `${count} ${count === 1 ? one : many}`;

/** "Ada, Ben and Cy". */
export const listOf = (items: string[]) => new Intl.ListFormat('en-GB').format(items);
