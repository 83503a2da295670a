import { Command, Query } from '@nestjs/cqrs';
import type { TournamentRequest, TournamentView } from '@tradecraft/contracts';
import type { Viewer } from '../platform/viewer';

/** The category of a tournament's stream, for followers. A stream is named `tournament:ID`, as its topic is. */
export const TOURNAMENT = 'tournament';
export const tournamentIdOf = (stream: string): string => stream.slice(TOURNAMENT.length + 1);

/** Resolves after the commit, or throws a Refusal. The games that it orders are dealt a moment later. */
export class SendTournamentCommand extends Command<void> {
  constructor(
    readonly tournament: string,
    readonly viewer: Viewer,
    readonly request: TournamentRequest,
  ) {
    super();
  }
}

export class GetTournament extends Query<TournamentView> {
  constructor(
    readonly tournament: string,
    readonly viewer: Viewer | null,
  ) {
    super();
  }
}
