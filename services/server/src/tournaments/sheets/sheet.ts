import { hasDraft, type Match } from '@tradecraft/competition';
import { mapInSlices } from '@tradecraft/event-store';
import { isDeepStrictEqual } from 'node:util';
import { type Chronicle, historyOf } from '../history/history';
import { type Outline, writeOutline } from './outline';
import { matchWriter, type SheetMatch } from './sheet-match';
import { type SheetStandings, writeStandings } from './sheet-standings';

/** A tournament's read model: all that its pages say, with no name and no sentence. It is never altered. */
export interface Sheet {
  outline: Outline;
  /** In order of number. */
  matches: readonly SheetMatch[];
  /** Of each stage that has begun. */
  standings: readonly SheetStandings[];
}

/** A sheet, with what it was written from. */
export interface Written extends Chronicle {
  sheet: Sheet;
}

/** Whether nothing has changed but single matches. A draft's warnings depend on all of them. */
function hasSameFrame({ tournament: before }: Chronicle, { tournament: after }: Chronicle): boolean {
  const parts = ['plan', 'entrants', 'stages', 'cancelled'] as const;
  return (
    parts.every((part) => before[part] === after[part]) &&
    before.matches.length === after.matches.length &&
    !hasDraft(after)
  );
}

/** All that standings take from a match. */
const bearing = ({ tournament, sheet }: Chronicle & { sheet: Pick<Sheet, 'matches'> }, index: number) => {
  const { home, away, hold } = tournament.matches[index] ?? {};
  return { home, away, hold, result: sheet.matches[index]?.result };
};

const orKept = <Part>(part: Part, old: Part | undefined) =>
  isDeepStrictEqual(part, old) ? (old as Part) : part;

const baseOf = (chronicle: Chronicle, earlier?: Written) =>
  earlier && hasSameFrame(earlier, chronicle) ? earlier : undefined;

function matchKeeper(chronicle: Chronicle, earlier?: Written): (match: Match) => SheetMatch {
  const base = baseOf(chronicle, earlier);
  const write = matchWriter(chronicle);
  return (match) => {
    const index = match.number - 1;
    const isUntouched =
      base?.tournament.matches[index] === match &&
      historyOf(base.history, match.number) === historyOf(chronicle.history, match.number);
    return isUntouched
      ? (base.sheet.matches[index] as SheetMatch)
      : orKept(write(match), earlier?.sheet.matches[index]);
  };
}

/**
 * Any part that is as it was in `earlier` is the same object, so that views of it are kept and its row is left alone.
 * Moves go on meanwhile, since a round that is published has every match written again.
 */
export async function writeSheet(chronicle: Chronicle, earlier?: Written): Promise<Written> {
  const matches = await mapInSlices(chronicle.tournament.matches, matchKeeper(chronicle, earlier));
  return sheetAround(matches, chronicle, earlier);
}

function sheetAround(matches: SheetMatch[], chronicle: Chronicle, earlier?: Written): Written {
  const { tournament, history } = chronicle;
  const old = earlier?.sheet;
  const base = baseOf(chronicle, earlier);
  const standsAsBefore = (stage: number) =>
    matches.every(
      (match, index) =>
        match.facts.stage !== stage ||
        match === old?.matches[index] ||
        (base &&
          isDeepStrictEqual(bearing(base, index), bearing({ ...chronicle, sheet: { matches } }, index))),
    );
  const standings = tournament.stages.map(
    (_, index) =>
      (standsAsBefore(index + 1) && base?.sheet.standings[index]) ||
      orKept(writeStandings(tournament, index + 1), old?.standings[index]),
  );
  return {
    tournament,
    history,
    sheet: { outline: orKept(writeOutline(chronicle), old?.outline), matches, standings },
  };
}
