// The entry of the analyst's process. Each job loads what it needs when it is first asked for.
import { storyOf, type CluePosition } from '@tradecraft/analysis';
import type { Precedent } from '@tradecraft/referee';
import { fold, type GameEvent } from '@tradecraft/rules';
import type { Picture } from '../pictures/picture';

const words = () => import('./word-jobs');

const jobs = {
  story: (events: readonly GameEvent[]) => storyOf(events, fold(events).game),
  study: async (events: readonly GameEvent[], precedents: readonly Precedent[]) =>
    (await words()).study(events, precedents),
  tryClue: async (position: CluePosition, word: string, precedents: readonly Precedent[]) =>
    (await words()).tryClue(position, word, precedents),
  botsPuzzle: async (seed: string) => (await words()).botsPuzzle(seed),
  draw: async (picture: Picture) => (await import('../pictures/draw')).draw(picture),
};
export type Jobs = typeof jobs;

export interface Order {
  job: keyof Jobs;
  input: unknown[];
}
export type Report = { output: unknown } | { failure: Error };

process.on('message', ({ job, input }: Order) => {
  const report = (news: Report) => process.send?.(news);
  Promise.resolve()
    .then(() => (jobs[job] as (...input: unknown[]) => unknown)(...input))
    .then(
      (output) => report({ output }),
      (failure: Error) => report({ failure }),
    );
});
