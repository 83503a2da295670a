import type { MatchView } from '@tradecraft/contracts';

export interface Placed {
  match: MatchView;
  /** From 0. */
  column: number;
  /** Of its middle, in rows from the top. */
  y: number;
}

const columnOf = ({ bracket }: MatchView) => `${bracket?.side} ${bracket?.column}`;

/** A first-round bye, or a match that no team reaches, would only be noise. */
const isDrawn = ({ result, bracket }: MatchView) =>
  result?.kind !== 'empty' && !(result?.kind === 'bye' && bracket?.side === 'upper' && bracket.column === 1);

const average = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Lays out one tree from its last match back: a match that nothing feeds takes the next row, and any other lies midway between its feeders. */
export function layOut(matches: MatchView[]) {
  const drawn = matches
    .filter(isDrawn)
    .sort((one, other) => one.round - other.round || one.number - other.number);
  const columns = [...new Set(drawn.map(columnOf))];
  const byNumber = new Map(drawn.map((match) => [match.number, match]));
  const placed = new Map<MatchView, Placed>();
  const links: [from: Placed, to: Placed][] = [];
  let rows = 0;

  function place(match: MatchView): Placed {
    const sources = [match.home.from, match.away.from].flatMap((from) =>
      from?.as === 'winner' ? (byNumber.get(from.match) ?? []) : [],
    );
    const feeders = sources.map((source) => placed.get(source) ?? place(source));
    const y = feeders.length > 0 ? average(feeders.map((feeder) => feeder.y)) : rows++ + 0.5;
    const spot = { match, column: columns.indexOf(columnOf(match)), y };
    placed.set(match, spot);
    links.push(...feeders.map((feeder): [Placed, Placed] => [feeder, spot]));
    return spot;
  }

  for (const match of drawn.toReversed()) if (!placed.has(match)) place(match);
  return {
    titles: columns.map((column) => drawn.find((match) => columnOf(match) === column)?.title ?? ''),
    rows,
    spots: drawn.flatMap((match) => placed.get(match) ?? []),
    links,
  };
}
