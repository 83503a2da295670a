import { type Random, seededRandom, shuffle } from '@tradecraft/words';
import type { EntrantId, LineUp, LineUps } from '../side';
import { Costs, type Index } from './costs';
import type { MixerField } from './field';
import { improve } from './search';
import { evenParts, finalistsAmong, SMALLEST_TABLE, tablesFor } from './shapes';

/** Everyone once, on sides of these sizes, by the aims of a mixer in their order. */
function bestSides(ids: readonly EntrantId[], sizes: number[], field: MixerField, random: Random): LineUp[] {
  const people = shuffle(ids, random);
  const costs = new Costs(people, field);
  const waiting = people.map((_, index) => index);
  const lacksPhone = (person: EntrantId) => Number(field.withoutPhone?.includes(person) ?? false);

  function lineUp(side: Index[]): LineUp {
    const spymaster = costs.spymasterOf(side);
    const operatives = side.filter((index) => index !== spymaster).map((index) => people[index] as EntrantId);
    // The first operative takes over from a spymaster who leaves.
    operatives.sort((a, b) => lacksPhone(a) - lacksPhone(b));
    return { spymaster: people[spymaster] as EntrantId, operatives };
  }
  const sides = sizes.map((size) => waiting.splice(0, size));
  return improve(sides, costs, random).map(lineUp);
}

function seat(people: readonly EntrantId[], tables: number, field: MixerField, random: Random): LineUps[] {
  const sides = bestSides(people, evenParts(people.length, 2 * tables), field, random);
  return Array.from({ length: tables }, (_, table) => {
    const [home, away] = shuffle(sides.slice(2 * table, 2 * table + 2), random) as [LineUp, LineUp];
    return { home, away };
  });
}

/** The tables of a round, of which a final is the first. Fewer than four people get none. */
export function drawMixer(field: MixerField): LineUps[] {
  const { people, sideSize, isFinal, seed = field.past.length } = field;
  if (people.length < SMALLEST_TABLE) return [];
  const random = seededRandom(seed);
  const finalists = isFinal ? finalistsAmong(people.length, sideSize) : 0;
  const others = people.slice(finalists);
  return [
    ...(finalists > 0 ? seat(people.slice(0, finalists), 1, field, random) : []),
    ...(others.length > 0 ? seat(others, tablesFor(others.length, sideSize), field, random) : []),
  ];
}
