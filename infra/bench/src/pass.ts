import { repeatInTurn, type Contender } from './contender';
import { millisecondsFor, percentile } from './figures';

export type Pass = Record<'movesPerSecond' | 'p50' | 'p99' | 'catchUpMs', number>;

/** A closed loop: each of `lanes` tables sends its next move as soon as all four seats have seen the last. */
export async function runPass(contender: Contender, lanes: number, gamesEach: number): Promise<Pass> {
  const prepared = await repeatInTurn(lanes, 25, () => contender.prepareLane(gamesEach));
  await contender.settle?.();

  const latencies: number[] = [];
  const elapsed = await millisecondsFor(() =>
    Promise.all(
      prepared.map(async ({ moves }) => {
        for (const move of moves) latencies.push(await millisecondsFor(move));
      }),
    ),
  );
  const catchUpMs = await millisecondsFor(() => contender.settle?.());
  for (const lane of prepared) lane.finish();

  const [p50, p99] = [percentile(latencies, 0.5), percentile(latencies, 0.99)];
  return { movesPerSecond: (1000 * latencies.length) / elapsed, p50, p99, catchUpMs };
}
