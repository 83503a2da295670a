import { TIE_BREAK_TEXTS } from '@tradecraft/contracts';
import type { TeamId } from '../seat';
import type { Lead, StandingsRow } from './row';

const PROPER_NAMES = ['buchholz', 'sonneborn-berger'];

function grounds({ by, own, other }: Lead, fromAbove: boolean): string {
  // A hyphen would let a line break between the sign and its figure.
  const [mine, theirs] = (fromAbove ? [own, other] : [other, own]).map((figure) =>
    String(figure).replace('-', '−'),
  );
  if (by === 'progress') return 'by progress in the bracket';
  if (by === 'points') return `on points, ${mine} to ${theirs}`;
  if (by === 'seed') return `on seeding, ${mine} to ${theirs}, as nothing else parts them`;
  const { title } = TIE_BREAK_TEXTS[by];
  return `on ${PROPER_NAMES.includes(by) ? title : title.toLowerCase()}, ${mine} to ${theirs}`;
}

/** Why a row stands where it does, in a sentence about each neighbour. */
export function explainPlace(
  rows: readonly StandingsRow[],
  index: number,
  nameOf: (team: TeamId) => string,
): string {
  const [above, row, below] = [rows[index - 1], rows[index], rows[index + 1]];
  return [
    row?.outInRound && `Out in round ${row.outInRound}.`,
    above?.lead && `Behind ${nameOf(above.team)} ${grounds(above.lead, false)}.`,
    below && row?.lead && `Ahead of ${nameOf(below.team)} ${grounds(row.lead, true)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
