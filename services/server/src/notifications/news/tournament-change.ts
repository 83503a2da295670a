import type { Match } from '@tradecraft/competition';
import type { News } from './news';
import type { TournamentAct } from './tournament-acts';
import type { TournamentNames } from './tournament-names';

/** What a command did to a tournament, and all that is needed to tell people of it. */
export interface TournamentChange extends TournamentAct {
  names: TournamentNames;
  organisers: string[];
  /** The matches that it may have changed. `was` is missing for one that is new, or that has other teams now. */
  matches: { was?: Match; match: Match }[];
}

/** Adds to the news what one sort of change calls for. It reads and writes nothing itself. */
export type Reporter = (change: TournamentChange, news: News) => void;

export function matchesTouchedBy({ before, after }: TournamentAct): TournamentChange['matches'] {
  const isSameFrame = before.stages === after.stages && before.cancelled === after.cancelled;
  return after.matches.flatMap((match, index) => {
    const was = before.matches[index];
    if (isSameFrame && was === match) return [];
    const isSameMatch = was?.stage === match.stage && was.home === match.home && was.away === match.away;
    return { was: isSameMatch ? was : undefined, match };
  });
}
