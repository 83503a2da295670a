import { MINUTE_MS, MIXER_SIDE } from '@tradecraft/contracts';
import { same } from '../same';
import { type EntrantId, type LineUp, type LineUps, peopleAt, peopleIn, type SideId } from '../side';
import { changeResult } from '../tournament/decide-results';
import { discardDraft } from '../tournament/draw';
import type { Ledger } from '../tournament/ledger';
import { hasDraft } from '../tournament/progress';
import { hasBegun, resultOf } from '../tournament/result';
import { type Match, matchesOf, matchOf, roundOf, type Tournament } from '../tournament/state';
import { SMALLEST_TABLE } from './shapes';

/** For so long after a round begins, a latecomer still gets a seat. Nothing tells when a table with the box has started. */
const LATE_SEATS_MS = 5 * MINUTE_MS;

/** Those who are to be drawn, in order of entry. */
export const peoplePresent = ({ entrants }: Tournament): EntrantId[] =>
  entrants.flatMap(({ id, withdrawal, sitsOut }) => (withdrawal || sitsOut ? [] : id));

/** A table while it is being mended. The first of each side is its spymaster, so the next takes over from a leaver. */
interface Table {
  match: Match;
  home: EntrantId[];
  away: EntrantId[];
}

const bySize = ({ home, away }: Table) =>
  home.length <= away.length ? ([home, away] as const) : ([away, home] as const);
const isShort = (side: readonly EntrantId[]) => side.length < MIXER_SIDE.least;
const lineUpOf = ([spymaster, ...operatives]: EntrantId[]): LineUp => ({
  spymaster: spymaster as EntrantId,
  operatives,
});
const lineUpsOf = ({ home, away }: Table): LineUps => ({ home: lineUpOf(home), away: lineUpOf(away) });

/** Whoever has left a table may have seen its key, and so never sits there again. */
function takeIn(table: Table, waiting: EntrantId[]): boolean {
  const [smaller] = bySize(table);
  const index = waiting.findIndex((person) => !table.match.departed?.includes(person));
  if (index < 0 || smaller.length >= MIXER_SIDE.most) return false;
  smaller.push(...waiting.splice(index, 1));
  return true;
}

function fillGaps(table: Table, waiting: EntrantId[]): void {
  while (isShort(bySize(table)[0]) && takeIn(table, waiting));
  if (hasBegun(table.match)) return;
  const [smaller, larger] = bySize(table);
  while (larger.length > smaller.length + 1 && larger.length > MIXER_SIDE.least)
    smaller.push(...larger.splice(-1));
}

function seatLatecomers(tables: Table[], waiting: EntrantId[]): void {
  const headCount = ({ home, away }: Table) => home.length + away.length;
  const smallestFirst = () => tables.toSorted((a, b) => headCount(a) - headCount(b));
  while (waiting.length > 0 && smallestFirst().some((table) => takeIn(table, waiting)));
}

function record(ledger: Ledger, table: Table): void {
  const { match } = table;
  const absent = (['home', 'away'] as const).filter((at) => isShort(table[at]));
  const lineUps = lineUpsOf(table);
  // A side with nobody left keeps its names, since somebody forfeited.
  for (const at of absent) if (table[at].length === 0) lineUps[at] = (match.lineUps as LineUps)[at];
  if (!same(lineUps, match.lineUps)) ledger.add({ type: 'line-ups-changed', match: match.number, lineUps });
  if (absent.length === 0) return;

  const award = {
    kind: 'forfeit',
    absent: absent.map((at) => match[at] as SideId),
    cause: 'withdrawal',
  } as const;
  const awarded = { type: 'match-awarded', match: match.number, award } as const;
  changeResult(ledger, matchOf(ledger.tournament, match.number), [awarded], 'later');
}

/**
 * Keeps the latest round playable as people come and go. A gap is filled by someone who is waiting, or from the other
 * side before play begins. Failing that, the short side forfeits, or a draft is dropped.
 */
export function mendTables(ledger: Ledger): undefined {
  const { tournament } = ledger;
  const last = tournament.matches.at(-1);
  if (!last) return undefined;
  const isDraft = hasDraft(tournament);
  const round = matchesOf(tournament, last.stage, last.round);
  const present = peoplePresent(tournament);
  // Sitting out begins with the next round.
  const staying = new Set(
    isDraft ? present : tournament.entrants.flatMap(({ id, withdrawal }) => (withdrawal ? [] : id)),
  );
  const seated = new Set(round.flatMap(({ lineUps }) => peopleAt(lineUps)));
  const waiting = present.filter((person) => !seated.has(person));

  const tables = round.flatMap((match): Table[] => {
    if (!match.lineUps || resultOf(tournament, match)) return [];
    const stayers = (lineUp: LineUp) => peopleIn(lineUp).filter((person) => staying.has(person));
    return [{ match, home: stayers(match.lineUps.home), away: stayers(match.lineUps.away) }];
  });
  for (const table of tables) fillGaps(table, waiting);
  const isEarly = ledger.context.now < (roundOf(tournament, last).publishedAt ?? Infinity) + LATE_SEATS_MS;
  const crowds = isDraft && waiting.length >= SMALLEST_TABLE;
  if (isEarly && !crowds)
    seatLatecomers(
      tables.filter(({ match }) => !hasBegun(match) && !match.isFinal),
      waiting,
    );

  if (isDraft && (waiting.length > 0 || tables.some((table) => isShort(bySize(table)[0]))))
    return discardDraft(ledger);
  for (const table of tables) record(ledger, table);
  return undefined;
}
