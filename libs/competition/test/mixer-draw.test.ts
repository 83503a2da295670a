import { seededRandom, shuffle } from '@tradecraft/words';
import fc from 'fast-check';
import {
  drawMixer,
  type LineUp,
  type LineUps,
  makeTeams,
  type MixerField,
  peopleAt,
  peopleIn,
  simulateMixer,
} from '../src';

const namesOf = (count: number) => Array.from({ length: count }, (_, index) => `P${index}`);
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const pairsOn = (side: string[]) =>
  side.flatMap((a, index) => side.slice(index + 1).map((b) => [a, b] as const));
const sidesOf = (tables: LineUps[]) => tables.flatMap(({ home, away }) => [home, away]);
const shares = (side: LineUp, a: string, b: string) =>
  peopleIn(side).includes(a) && peopleIn(side).includes(b);

/** The policy's aims in their order, counted the slow and plain way. Less is better. */
function faultsOf(tables: LineUps[], { past, wishes = [], ratings }: MixerField): number[] {
  const [sides, earlier] = [sidesOf(tables), sidesOf(past)];
  const faced = (a: string, b: string) =>
    past.filter(
      ({ home, away }) =>
        [a, b].every((one) => peopleAt({ home, away }).includes(one)) &&
        !shares(home, a, b) &&
        !shares(away, a, b),
    );
  const strength = (side: LineUp) =>
    sum(peopleIn(side).map((one) => ratings?.[one] ?? 0)) / peopleIn(side).length;
  return [
    wishes.filter(
      ({ kind, people }) => sides.some((side) => shares(side, ...people)) !== (kind === 'together'),
    ).length,
    sum(sides.map(({ spymaster }) => earlier.filter((side) => side.spymaster === spymaster).length)),
    sum(
      sides
        .flatMap((side) => pairsOn(peopleIn(side)))
        .map(([a, b]) => earlier.filter((side) => shares(side, a, b)).length),
    ),
    sum(
      tables.flatMap(({ home, away }) =>
        peopleIn(home).flatMap((a) => peopleIn(away).map((b) => faced(a, b).length)),
      ),
    ),
    sum(tables.map(({ home, away }) => Math.round(Math.abs(strength(home) - strength(away))))),
  ];
}

const compare = (a: number[], b: number[]) => a.map((value, index) => value - b[index]!).find(Boolean) ?? 0;

function subsets(people: string[], size: number): string[][] {
  if (size === 0) return [[]];
  return people.flatMap((first, index) =>
    subsets(people.slice(index + 1), size - 1).map((rest) => [first, ...rest]),
  );
}

/** Tables add up, so the best of all draws is the best first table with the best of the rest. */
function bestPossible(people: string[], [table, ...later]: LineUps[], field: MixerField): number[] {
  if (!table) return [0, 0, 0, 0, 0];
  const without = (all: string[], some: string[]) => all.filter((one) => !some.includes(one));
  const lineUps = (side: string[]) =>
    side.map((spymaster) => ({ spymaster, operatives: without(side, [spymaster]) }));

  return subsets(people, peopleAt(table).length)
    .flatMap((seated) => {
      const rest = bestPossible(without(people, seated), later, field);
      // A wish is counted at the table of its first person.
      const own = { ...field, wishes: field.wishes?.filter(({ people: [first] }) => seated.includes(first)) };
      return subsets(seated, peopleIn(table.home).length).flatMap((red) =>
        lineUps(red).flatMap((home) =>
          lineUps(without(seated, red)).map((away) =>
            faultsOf([{ home, away }], own).map((count, aim) => count + rest[aim]!),
          ),
        ),
      );
    })
    .reduce((best, faults) => (compare(faults, best) < 0 ? faults : best));
}

function randomField(count: number, sideSize: number, rounds: number, seed: number): MixerField {
  const random = seededRandom(seed);
  const people = namesOf(count);
  // Two of those who played earlier rounds have left, and some who play now had not come.
  const past = Array.from({ length: rounds }, () =>
    drawMixer({
      people: shuffle(namesOf(count + 2), random).slice(0, count),
      past: [],
      sideSize,
      isFinal: false,
      seed: random(1e9),
    }),
  ).flat();
  const wishes = shuffle(pairsOn(people), random)
    .slice(0, random(4))
    .map(([a, b]) => ({
      kind: random(2) ? ('together' as const) : ('apart' as const),
      people: [a, b] as [string, string],
    }));
  const ratings = random(2) ? Object.fromEntries(people.map((one) => [one, 1300 + random(400)])) : undefined;
  return { people, past, sideSize, isFinal: false, wishes, ratings, seed };
}

test('a small draw is as good as the best that brute force finds, aim by aim', () => {
  const small = [
    fc.integer({ min: 4, max: 9 }),
    fc.integer({ min: 2, max: 4 }),
    fc.nat(4),
    fc.nat(),
  ] as const;
  fc.assert(
    fc.property(...small, (...drawn) => {
      const field = randomField(...drawn);
      const tables = drawMixer(field);
      expect(faultsOf(tables, field)).toEqual(bestPossible(field.people, tables, field));
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('everybody plays once, on a side of 2 to 4 that is within one of the other', () => {
  for (const count of [...Array.from({ length: 40 }, (_, more) => 4 + more), 512]) {
    for (const [sideSize, isFinal] of [2, 3, 4].flatMap((size) => [
      [size, false] as const,
      [size, true] as const,
    ])) {
      const people = namesOf(count);
      const tables = drawMixer({ people, past: [], sideSize, isFinal });
      expect(tables.flatMap(peopleAt).sort()).toEqual(people.toSorted());
      const sizes = tables.map(({ home, away }) => [peopleIn(home).length, peopleIn(away).length] as const);
      expect(
        sizes.filter(([a, b]) => Math.min(a, b) < 2 || Math.max(a, b) > 4 || Math.abs(a - b) > 1),
      ).toEqual([]);
      if (isFinal)
        expect(peopleAt(tables[0]).sort()).toEqual(people.slice(0, peopleAt(tables[0]).length).sort());
      else if (count % (2 * sideSize) === 0) expect(new Set(sizes.flat())).toEqual(new Set([sideSize]));
    }
  }
});

test('in a crowd every wish is kept, and those with no phone hold no key', () => {
  const people = namesOf(120);
  const chain = (first: number) =>
    [0, 1].map((step) => ({
      kind: 'together' as const,
      people: [`P${first + step}`, `P${first + step + 1}`] as [string, string],
    }));
  const field = {
    people,
    past: [],
    sideSize: 3,
    isFinal: false,
    wishes: [0, 10, 20, 30].flatMap(chain),
    withoutPhone: people.slice(100),
  };
  const tables = drawMixer(field);
  expect(faultsOf(tables, field)[0]).toBe(0);
  for (const { spymaster, operatives } of sidesOf(tables)) {
    expect(field.withoutPhone).not.toContain(spymaster);
    expect(field.withoutPhone).not.toContain(operatives[0]);
  }
});

test('30 people play five rounds with no teammate twice and the spymaster’s seat shared out', () => {
  const { rounds, standings } = simulateMixer({ players: 30, sideSize: 3, rounds: 5, seed: 7 });
  const sides = rounds.flatMap(({ tables }) => tables.flatMap(({ red, blue }) => [red, blue]));
  const pairs = sides.flatMap((side) => pairsOn(peopleIn(side).sort()).map(String));
  expect(new Set(pairs).size).toBe(pairs.length);
  const turns = standings.map(({ player }) => sides.filter(({ spymaster }) => spymaster === player).length);
  expect([Math.min(...turns), Math.max(...turns)]).toEqual([1, 2]);
});

test('balanced teams are nearer in strength than their players', () => {
  const people = namesOf(13);
  const ratings = Object.fromEntries(people.map((one, index) => [one, 1200 + 50 * index]));
  const teams = makeTeams(people, 3, { ratings });
  expect(teams.map(({ length }) => length).sort()).toEqual([3, 3, 3, 4]);
  expect(teams.flat().sort()).toEqual(people.toSorted());
  const strengths = teams.map((team) => sum(team.map((one) => ratings[one]!)) / team.length);
  expect(Math.max(...strengths) - Math.min(...strengths)).toBeLessThan(100);
});
