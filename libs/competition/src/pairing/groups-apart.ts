import { bracketOrder } from './bracket';

export interface Placed {
  group: number;
  /** In its group. Seeds are traded only within a place, so group winners stay the top seeds. */
  place: number;
}

/** A qualifier's seed, from 0, and its line in the bracket from the top. */
interface Slot {
  seed: number;
  line: number;
}

/** The slots of one group, by place. */
type Spread = Slot[];

const meetingRound = (a: Slot, b: Slot) => 32 - Math.clz32(a.line ^ b.line);

/** Greater means that the group's teams meet later. */
function lateness(spread: Spread): number {
  let total = 0;
  spread.forEach((slot, place) => {
    for (const other of spread.slice(0, place)) total += meetingRound(slot, other);
  });
  return total;
}

/** Pairs each slot with the nearest that is free, so that no part of the bracket has more than one left over. */
function neighbours(slots: Slot[]): Map<Slot, Slot> {
  const pairs = new Map<Slot, Slot>();
  for (let round = 1, free = slots; free.length > 1; round++) {
    const waiting = new Map<number, Slot>();
    for (const slot of free) {
      const part = slot.line >> round;
      const other = waiting.get(part);
      if (!other) waiting.set(part, slot);
      else if (waiting.delete(part)) pairs.set(slot, other).set(other, slot);
    }
    free = [...waiting.values()];
  }
  return pairs;
}

/**
 * Shares out two groups' slots so that neighbours go to different groups, and each group keeps one slot for each
 * place. The two demands link slots into chains of alternate owners, so both can always be met. Every part of the
 * bracket then holds as many of one group as of the other, give or take one.
 */
function shareOut(first: Spread, second: Spread): [Spread, Spread] {
  const neighbour = neighbours([...first, ...second]);
  const rival = new Map<Slot, Slot>();
  first.forEach((slot, place) => {
    const other = second[place];
    if (other) rival.set(slot, other).set(other, slot);
  });

  const isFirsts = new Map<Slot, boolean>();
  function give(slot: Slot | undefined, toFirst: boolean): void {
    if (!slot || isFirsts.has(slot)) return;
    isFirsts.set(slot, toFirst);
    give(rival.get(slot), !toFirst);
    give(neighbour.get(slot), !toFirst);
  }
  for (const slot of first) give(slot, true);

  const after = (slot: Slot, toFirst: boolean) =>
    isFirsts.get(slot) === toFirst ? slot : (rival.get(slot) ?? slot);
  return [first.map((slot) => after(slot, true)), second.map((slot) => after(slot, false))];
}

/** Reorders a bracket's seeds, which come in order of place, so that teams of one group meet as late as they can. */
export function keepGroupsApart<Seed extends Placed>(seeds: readonly Seed[]): Seed[] {
  const order = bracketOrder(seeds.length);
  const groups = [...new Set(seeds.map(({ group }) => group))];
  const spreads = groups.map((group) =>
    seeds.flatMap((one, seed) => (one.group === group ? [{ seed, line: order.indexOf(seed + 1) }] : [])),
  );

  for (let hasImproved = true; hasImproved;) {
    hasImproved = false;
    for (let a = 0; a < spreads.length; a++) {
      for (let b = a + 1; b < spreads.length; b++) {
        const [first, second] = [spreads[a] as Spread, spreads[b] as Spread];
        const shared = shareOut(first, second);
        if (lateness(shared[0]) + lateness(shared[1]) <= lateness(first) + lateness(second)) continue;
        [spreads[a], spreads[b]] = shared;
        hasImproved = true;
      }
    }
  }

  const placed = [...seeds];
  for (const one of seeds) placed[(spreads[groups.indexOf(one.group)]?.[one.place] as Slot).seed] = one;
  return placed;
}

/** Parts them in the first round only. A bracket that was drawn this way is corrected this way, so that it keeps its shape. */
export function keepGroupsApartAtFirst<Seed extends Placed>(byPlace: readonly Seed[]): Seed[] {
  const seeds = [...byPlace];
  const size = bracketOrder(seeds.length).length;
  const opponentAt = (index: number) => seeds[size - 1 - index];
  for (let index = seeds.length - 1; index >= size / 2; index--) {
    const entrant = seeds[index] as Seed;
    if (opponentAt(index)?.group !== entrant.group) continue;
    const trade = seeds.findLastIndex(
      (other, at) =>
        other.place === entrant.place &&
        other.group !== entrant.group &&
        opponentAt(at)?.group !== entrant.group,
    );
    if (trade >= 0) [seeds[index], seeds[trade]] = [seeds[trade] as Seed, entrant];
  }
  return seeds;
}
