import type { EntrantId } from '@tradecraft/competition';
import type { LeagueViewer, TeamRef } from '@tradecraft/contracts';
import type { Chronicle } from '../history/history';

/** A tournament as one caller may see it, with the names that its events don't hold. */
export interface NamedTournament extends Chronicle {
  team: (id: EntrantId) => TeamRef;
  you: LeagueViewer;
}
