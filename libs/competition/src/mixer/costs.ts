import { ratingPoints, UNRATED } from '../ratings';
import { type EntrantId, peopleIn } from '../side';
import type { MixerField } from './field';

/** Each aim outweighs all those after it, at any two tables. Sums of them stay exact in a double. */
const WEIGHT = { wish: 2 ** 42, phone: 2 ** 37, spymaster: 2 ** 29, teammate: 2 ** 20, opponent: 2 ** 11 };
const LARGEST_RATING_GAP = 1000;

/** A person's place in the list of those who are drawn. */
export type Index = number;

/** What is wrong with a table, as one number. The search asks a million times, so it reads flat arrays. */
export class Costs {
  /** Each wish to be together is charged from the start, and paid back when it is kept. */
  readonly together: [Index, Index][] = [];
  private readonly size: number;
  private readonly asTeammates: Float64Array;
  private readonly asOpponents: Float64Array;
  private readonly turns: number[];
  private readonly hasPhone: boolean[];
  private readonly ratings?: number[];

  constructor(people: readonly EntrantId[], { past, wishes = [], ratings, withoutPhone = [] }: MixerField) {
    const indexOf = new Map(people.map((person, index) => [person, index]));
    const drawn = (ids: readonly EntrantId[]) => ids.flatMap((id) => indexOf.get(id) ?? []);
    this.size = people.length;
    this.asTeammates = new Float64Array(this.size ** 2);
    this.asOpponents = new Float64Array(this.size ** 2);
    this.turns = people.map(() => 0);
    this.hasPhone = people.map((person) => !withoutPhone.includes(person));
    this.ratings = ratings && people.map((person) => ratings[person] ?? ratingPoints(UNRATED).rating);

    for (const { home, away } of past) {
      const [one, other] = [drawn(peopleIn(home)), drawn(peopleIn(away))];
      for (const side of [one, other]) this.charge(this.asTeammates, side, side, WEIGHT.teammate / 2);
      this.charge(this.asOpponents, one, other, WEIGHT.opponent);
      for (const index of drawn([home.spymaster, away.spymaster]))
        this.turns[index] = this.turnsOf(index) + 1;
    }
    for (const { kind, people: pair } of wishes) {
      const [a, b] = drawn(pair);
      if (a === undefined || b === undefined) continue;
      this.charge(this.asTeammates, [a], [b], kind === 'apart' ? WEIGHT.wish : -WEIGHT.wish);
      if (kind === 'together') this.together.push([a, b]);
    }
  }

  /** Whoever has had the seat least, of those who can see a key. */
  spymasterOf(side: readonly Index[]): Index {
    let chosen = side[0] as Index;
    for (const person of side) {
      const isLikeChosen = this.hasPhone[person] === this.hasPhone[chosen];
      if (isLikeChosen ? this.turnsOf(person) < this.turnsOf(chosen) : this.hasPhone[person]) chosen = person;
    }
    return chosen;
  }

  ofTable(home: readonly Index[], away: readonly Index[]): number {
    let cost = this.ofSide(home) + this.ofSide(away);
    for (const a of home) for (const b of away) cost += this.asOpponents[a * this.size + b] as number;
    if (!this.ratings) return cost;
    return (
      cost + Math.min(LARGEST_RATING_GAP, Math.round(Math.abs(this.strength(home) - this.strength(away))))
    );
  }

  /** No draw with so many sides costs less. */
  least(sides: number): number {
    const fewest = this.turns.toSorted((a, b) => a - b).slice(0, sides);
    return fewest.reduce((sum, turns) => sum + turns * WEIGHT.spymaster, -this.together.length * WEIGHT.wish);
  }

  private ofSide(side: readonly Index[]): number {
    let cost = this.turnsOf(this.spymasterOf(side)) * WEIGHT.spymaster;
    let phones = 0;
    for (const a of side) {
      if (this.hasPhone[a]) phones++;
      for (const b of side) if (a < b) cost += this.asTeammates[a * this.size + b] as number;
    }
    // The spymaster needs one, and the operatives can share another.
    return cost + Math.max(0, 2 - phones) * WEIGHT.phone;
  }

  private strength(side: readonly Index[]): number {
    let sum = 0;
    for (const person of side) sum += this.ratings?.[person] ?? 0;
    return sum / side.length;
  }

  private turnsOf(person: Index): number {
    return this.turns[person] as number;
  }

  private charge(pairs: Float64Array, some: Index[], others: Index[], cost: number): void {
    for (const a of some)
      for (const b of others)
        for (const cell of [a * this.size + b, b * this.size + a])
          pairs[cell] = (pairs[cell] as number) + cost;
  }
}
