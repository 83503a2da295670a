import type { Random } from '@tradecraft/words';
import type { Costs, Index } from './costs';

/** The work is counted in tries, and not in time, so that a draw can be repeated. */
const TRIES = { least: 60_000, aPerson: 2000 };
const SWAPS_IN_A_SHAKE = 3;

/** Sides 0 and 1 share the first table, and so on. Their sizes never change. */
class Seating {
  cost: number;
  private readonly sideOf: number[] = [];
  private readonly tableCosts: number[];

  constructor(
    readonly sides: Index[][],
    private readonly costs: Costs,
  ) {
    sides.forEach((side, index) => side.forEach((person) => (this.sideOf[person] = index)));
    this.tableCosts = Array.from({ length: sides.length / 2 }, (_, table) => this.costOf(table));
    this.cost = this.tableCosts.reduce((sum, cost) => sum + cost, 0);
  }

  sideWith(person: Index): Index[] {
    return this.sides[this.sideOf[person] as number] as Index[];
  }

  /** Swaps two people, and with `mates` a teammate of each too. It is undone if it costs more than `slack`. */
  trade(a: Index, b: Index, mates?: [Index, Index], slack = 0): void {
    if (this.sideOf[a] === this.sideOf[b]) return;
    const [one, other] = [(this.sideOf[a] as number) >> 1, (this.sideOf[b] as number) >> 1];
    this.swap(a, b);
    if (mates) this.swap(...mates);

    const [first, second] = [this.costOf(one), this.costOf(other)];
    let rise = first - (this.tableCosts[one] as number);
    if (other !== one) rise += second - (this.tableCosts[other] as number);
    if (rise > slack) {
      if (mates) this.swap(...mates);
      return this.swap(a, b);
    }
    this.tableCosts[one] = first;
    this.tableCosts[other] = second;
    this.cost += rise;
  }

  private swap(a: Index, b: Index): void {
    const [from, to, index] = [this.sideWith(a), this.sideWith(b), this.sideOf[a] as number];
    const [here, there] = [from.indexOf(a), to.indexOf(b)];
    from[here] = b;
    to[there] = a;
    this.sideOf[a] = this.sideOf[b] as number;
    this.sideOf[b] = index;
  }

  private costOf(table: number): number {
    return this.costs.ofTable(this.sides[2 * table] as Index[], this.sides[2 * table + 1] as Index[]);
  }
}

function tryTrade(seating: Seating, people: number, { together }: Costs, random: Random): void {
  const mateOf = (person: Index) => {
    const side = seating.sideWith(person);
    return side[(side.indexOf(person) + 1 + random(side.length - 1)) % side.length] as Index;
  };
  const kind = random(8);
  // In a crowd, chance alone would seldom bring the right two together, or move them as one.
  const wish = kind === 0 && together.length > 0 ? together[random(together.length)] : undefined;
  if (wish) {
    const mover = random(2);
    return seating.trade(wish[mover] as Index, mateOf(wish[1 - mover] as Index));
  }
  const [a, b] = [random(people), random(people)];
  seating.trade(a, b, kind > 5 ? [mateOf(a), mateOf(b)] : undefined);
}

/** Trades people for as long as that costs no more. Where it sticks it shakes the tables, and it keeps the best that it met. */
export function improve(sides: Index[][], costs: Costs, random: Random): Index[][] {
  const copy = (some: Index[][]) => some.map((side) => [...side]);
  const people = sides.flat().length;
  const [least, patience] = [costs.least(sides.length), 3 * people ** 2];
  const seating = new Seating(copy(sides), costs);
  let best = { sides, cost: seating.cost };
  let stuckFor = 0;

  for (
    let tries = Math.max(TRIES.least, TRIES.aPerson * people);
    tries > 0 && seating.cost > least;
    tries--
  ) {
    const before = seating.cost;
    tryTrade(seating, people, costs, random);
    stuckFor = seating.cost < before ? 0 : stuckFor + 1;
    if (stuckFor < patience) continue;

    if (seating.cost < best.cost) best = { sides: copy(seating.sides), cost: seating.cost };
    for (let swaps = SWAPS_IN_A_SHAKE; swaps > 0; swaps--)
      seating.trade(random(people), random(people), undefined, Infinity);
    stuckFor = 0;
  }
  return seating.cost < best.cost ? seating.sides : best.sides;
}
