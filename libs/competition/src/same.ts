/** Whether two pieces of plain data are equal. The order of keys, which storage doesn't keep, is no difference. */
export function same(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return a === b;
  const [one, other] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
  return Object.keys({ ...one, ...other }).every((key) => same(one[key], other[key]));
}
