import { type Message, message } from '@tradecraft/contracts';
import type { EntrantId } from '../side';
import type { StandingsRow } from './row';

// A hyphen would let a line break between the sign and its figure.
const figure = (value: number) => String(value).replace('-', '−');

/** Why a row stands where it does, in a sentence about each neighbour. */
export function explainPlace(
  rows: readonly StandingsRow[],
  index: number,
  nameOf: (entrant: EntrantId) => string,
): Message[] {
  const [above, row, below] = [rows[index - 1], rows[index], rows[index + 1]];
  const compared = ({ entrant }: StandingsRow, own: number, other: number) => ({
    name: nameOf(entrant),
    own: figure(own),
    other: figure(other),
  });
  return [
    row?.outInRound ? message('competition.outInRound', { round: row.outInRound }) : null,
    above?.lead &&
      message(`competition.behind.${above.lead.by}`, compared(above, above.lead.other, above.lead.own)),
    below &&
      row?.lead &&
      message(`competition.ahead.${row.lead.by}`, compared(below, row.lead.own, row.lead.other)),
  ].filter((sentence) => !!sentence);
}
