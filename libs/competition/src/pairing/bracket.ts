/** Where a seat in a bracket is filled from. `replay-*` is filled only if the grand final's unbeaten team lost it. */
export type Source =
  | { from: 'seed'; seed: number }
  | { from: 'winner' | 'loser' | 'replay-winner' | 'replay-loser'; match: number };

export type BracketSide = 'upper' | 'lower' | 'third-place' | 'grand-final';

export interface BracketSlot {
  side: BracketSide;
  /** Column and row within its side, from 1. */
  column: number;
  row: number;
  home: Source;
  away: Source;
}

export interface BracketMatch extends BracketSlot {
  number: number;
  round: number;
}

/** Seeds from the top of the bracket down, so that 1 and 2 can meet only in the final: 1 8 4 5 2 7 3 6. */
export function bracketOrder(teams: number): number[] {
  let order = [1, 2];
  while (order.length < teams) order = order.flatMap((seed, _, { length }) => [seed, 2 * length + 1 - seed]);
  return order;
}

const winner = ({ number }: BracketMatch): Source => ({ from: 'winner', match: number });
const loser = ({ number }: BracketMatch): Source => ({ from: 'loser', match: number });
const inPairs = (sources: Source[]) =>
  sources.flatMap((home, index): [Source, Source][] =>
    index % 2 === 0 ? [[home, sources[index + 1] as Source]] : [],
  );

/** Numbers matches in the order in which they are added, so a match always comes after those that feed it. */
class Bracket {
  readonly matches: BracketMatch[] = [];
  private readonly columns = new Map<BracketSide, number>();

  constructor(private readonly firstNumber: number) {}

  addColumn(side: BracketSide, round: number, pairs: [Source, Source][]): BracketMatch[] {
    const column = (this.columns.get(side) ?? 0) + 1;
    this.columns.set(side, column);
    const first = this.firstNumber + this.matches.length;
    const added = pairs.map(([home, away], i) => ({
      number: first + i,
      round,
      side,
      column,
      row: i + 1,
      home,
      away,
    }));
    this.matches.push(...added);
    return added;
  }

  addFirstRound(teams: number): BracketMatch[] {
    return this.addColumn('upper', 1, inPairs(bracketOrder(teams).map((seed) => ({ from: 'seed', seed }))));
  }
}

export function singleElimination(teams: number, thirdPlace: boolean, firstNumber = 1): BracketMatch[] {
  const bracket = new Bracket(firstNumber);
  let column = bracket.addFirstRound(teams);
  for (let round = 2; column.length > 1; round++) {
    if (thirdPlace && column.length === 2)
      bracket.addColumn('third-place', round, inPairs(column.map(loser)));
    column = bracket.addColumn('upper', round, inPairs(column.map(winner)));
  }
  return bracket.matches;
}

/** Losers drop in from alternating ends of the bracket, which puts off a second meeting of the same teams. */
function dropOrder(dropped: Source[], upperColumn: number): Source[] {
  const half = dropped.length >> 1;
  const swapped = [...dropped.slice(half), ...dropped.slice(0, half)];
  return [dropped.toReversed(), swapped.toReversed(), swapped, dropped][(upperColumn - 2) % 4] as Source[];
}

export function doubleElimination(teams: number, replayFinal: boolean, firstNumber = 1): BracketMatch[] {
  const bracket = new Bracket(firstNumber);
  const upper = [bracket.addFirstRound(teams)];
  const columns = Math.log2(bracketOrder(teams).length);
  let survivors = (upper[0] as BracketMatch[]).map(loser);

  let round = 2;
  for (; round < 2 * columns; round++) {
    const latest = upper.at(-1) as BracketMatch[];
    if (latest.length > 1) upper.push(bracket.addColumn('upper', round, inPairs(latest.map(winner))));

    const dropsFrom = (round + 1) / 2;
    const pairs =
      round % 2 === 0
        ? inPairs(survivors)
        : dropOrder((upper[dropsFrom - 1] as BracketMatch[]).map(loser), dropsFrom).map(
            (dropped, row): [Source, Source] => [dropped, survivors[row] as Source],
          );
    survivors = bracket.addColumn('lower', round, pairs).map(winner);
  }

  const unbeaten = (upper.at(-1) as BracketMatch[]).map(winner);
  const [final] = bracket.addColumn('grand-final', round, inPairs([...unbeaten, ...survivors]));
  if (replayFinal && final) {
    const replay = (from: 'replay-winner' | 'replay-loser'): Source => ({ from, match: final.number });
    bracket.addColumn('grand-final', round + 1, [[replay('replay-winner'), replay('replay-loser')]]);
  }
  return bracket.matches;
}
