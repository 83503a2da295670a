import { NOBODY, type Pairing } from '../side';
import { forbiddenIn, MAX_START_IMBALANCE, type SwissField } from './swiss-field';

const LARGEST_FIELD = 32;
const ROUNDS_AHEAD = 5;
const STEPS = 200_000;

/** A bounded search for rounds with no rematch, no second bye and balanced starts. */
class Search {
  private readonly names: string[];
  private readonly open: boolean[][];
  private readonly balance: number[];
  private steps = STEPS;

  constructor({ teams, forbiddenPairs }: SwissField) {
    const isForbidden = forbiddenIn(forbiddenPairs);
    this.names = [...teams.map(({ team }) => team), ...(teams.length % 2 === 1 ? [NOBODY] : [])];
    this.open = teams.map(({ team, met }) =>
      this.names.map((other) => !met.includes(other) && !isForbidden(team, other)),
    );
    this.balance = this.names.map((_, index) => teams[index]?.startBalance ?? 0);
  }

  /** Plays a pairing (1) or takes it back (-1), and says whether both teams' starts are in balance. */
  private mark(home: number, away: number, step: 1 | -1): boolean {
    (this.open[Math.min(home, away)] as boolean[])[Math.max(home, away)] = step === -1;
    if (this.names[away] === NOBODY) return true;
    const balances = [
      (this.balance[home] = (this.balance[home] as number) + step),
      (this.balance[away] = (this.balance[away] as number) - step),
    ];
    return balances.every((balance) => Math.abs(balance) <= MAX_START_IMBALANCE);
  }

  after(round: Pairing[]): this {
    for (const { home, away } of round) this.mark(this.names.indexOf(home), this.names.indexOf(away), 1);
    return this;
  }

  /** The first of `rounds` sound rounds. Nearer places are tried first, so it still pairs like with like. */
  firstOf(rounds: number, waiting = this.names.map((_, index) => index)): Pairing[] | undefined {
    const [high, ...others] = waiting;
    if (high === undefined) return rounds === 1 || this.firstOf(rounds - 1) ? [] : undefined;

    for (const low of others) {
      if (!this.open[high]?.[low]) continue;
      const isBye = this.names[low] === NOBODY;
      const highIsDue = isBye || (this.balance[high] as number) <= (this.balance[low] as number);
      const [home, away] = highIsDue ? [high, low] : [low, high];
      if (this.steps-- <= 0) return undefined;

      const left = others.filter((place) => place !== low);
      const rest = this.mark(home, away, 1) ? this.firstOf(rounds, left) : undefined;
      this.mark(home, away, -1);
      if (rest) return [{ home: this.names[home] as string, away: this.names[away] as string }, ...rest];
    }
    return undefined;
  }
}

/**
 * In a small field the cheapest round can force a rematch later: after three rounds, six teams may be left as
 * two triangles. This keeps the cheapest round unless it leads there and another doesn't.
 */
export function avoidDeadEnd(field: SwissField, cheapest: Pairing[]): Pairing[] {
  const ahead = Math.min(field.roundsAfterThis, ROUNDS_AHEAD);
  if (ahead === 0 || field.teams.length > LARGEST_FIELD) return cheapest;
  if (new Search(field).after(cheapest).firstOf(ahead)) return cheapest;
  return new Search(field).firstOf(ahead + 1) ?? cheapest;
}
