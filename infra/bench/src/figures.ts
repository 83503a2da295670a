export interface Spread {
  median: number;
  min: number;
  max: number;
}

export const rounded = (value: number): number => Number(value.toPrecision(3));

export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((one, other) => one - other);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? NaN;
}

export const median = (values: readonly number[]): number => rounded(percentile(values, 0.5));

export const spreadOf = (values: readonly number[]): Spread => ({
  median: median(values),
  min: rounded(Math.min(...values)),
  max: rounded(Math.max(...values)),
});

export async function millisecondsFor(work: () => Promise<unknown> | undefined): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

export const mapValues = <Key extends string, From, To>(
  record: Record<Key, From>,
  change: (value: From) => To,
) =>
  Object.fromEntries(Object.entries<From>(record).map(([key, value]) => [key, change(value)])) as Record<
    Key,
    To
  >;
