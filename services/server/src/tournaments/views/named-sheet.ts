import type { EntrantId } from '@tradecraft/competition';
import type { LeagueViewer, TeamRef } from '@tradecraft/contracts';
import type { Sheet } from '../sheets/sheet';
import type { StoredTournament } from '../tournaments.tables';

/** A tournament as one caller may see it, with the names that its sheet doesn't hold. */
export interface NamedSheet {
  sheet: Sheet;
  row: StoredTournament['row'];
  team: (id: EntrantId) => TeamRef;
  you: LeagueViewer;
}
