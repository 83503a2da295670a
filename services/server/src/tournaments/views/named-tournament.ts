import type { EntrantId, Tournament } from '@tradecraft/competition';
import type { TeamRef } from '@tradecraft/contracts';

/** A tournament as one caller may see it, with the names that its events don't hold. */
export interface NamedTournament {
  tournament: Tournament;
  team: (id: EntrantId) => TeamRef;
}
