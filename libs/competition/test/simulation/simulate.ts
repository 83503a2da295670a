import { MINUTE_MS, TEAM_FORMATS } from '@tradecraft/contracts';
import { seededRandom } from '@tradecraft/words';
import fc from 'fast-check';
import type { TournamentEvent } from '../../src';
import { ACTS, nextCommand, openGames } from './acts';
import { finish } from './finish';
import { checkMatches } from './invariants';
import { simulateMixers } from './mixers';
import { pick, planOf } from './plans';
import { checkAgainstRightHistory } from './right-history';
import { World } from './world';

/** Each step is a seed of its own, so a failure shrinks by leaving steps out. */
const seeds = fc.noBias(fc.noShrink(fc.nat()));
const upTo = (maxLength: number) => fc.array(seeds, { maxLength, size: 'max' });
const scripts = fc.record({
  format: fc.constantFrom(...TEAM_FORMATS),
  teams: fc.noBias(fc.constantFrom(2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 6)),
  hasGroups: fc.constantFrom(false, false, true),
  seed: seeds,
  steps: fc.noBias(fc.oneof({ arbitrary: upTo(30), weight: 11 }, { arbitrary: upTo(120), weight: 1 })),
});

function labelOf(event: TournamentEvent): string {
  if (event.type === 'match-clock-changed' && event.clock.waits) return `waits: ${event.clock.waits}`;
  if (event.type === 'match-awarded' && event.award?.kind === 'forfeit')
    return `forfeit: ${event.award.cause}`;
  return event.type;
}

function storyOf({ story, log }: World): string[] {
  const told = (what: unknown) =>
    JSON.stringify(what, (key, value: unknown) => (key === 'field' ? undefined : value));
  return [
    told(log[0]),
    ...story.map(([time, what]) => `minute ${(time / MINUTE_MS).toFixed(2)}: ${told(what)}`),
  ];
}

/** Runs tournaments in every format on a fake clock. Throws the shortest story that breaks an invariant, or counts the events. */
export function simulate({ runs, seed }: { runs: number; seed: number }): Record<string, number> {
  const tally: Record<string, number> = {};
  const holds = fc.property(scripts, ({ format, teams, hasGroups, seed, steps }) => {
    const random = seededRandom(seed);
    const world = new World(planOf(format, teams, hasGroups, random), 'ABCDEF'.slice(0, teams), seed, 'UTC');
    try {
      do world.insist(nextCommand(world)!);
      while (openGames(world).length === 0 && random(8) > 0);
      for (const step of steps) {
        const chance = seededRandom(step);
        pick(chance, ACTS)!(world, chance);
        world.wait(1000);
        checkMatches(world);
      }
      finish(world, random);
      checkAgainstRightHistory(world);
    } catch (error) {
      throw new Error([...storyOf(world), String(error)].join('\n'), { cause: error });
    }
    for (const label of world.log.map(labelOf)) tally[label] = (tally[label] ?? 0) + 1;
  });
  fc.assert(holds, { seed, numRuns: runs, includeErrorInReport: true });
  return { ...tally, ...simulateMixers({ runs: Math.ceil(runs / 4), seed }) };
}
