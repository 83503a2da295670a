import { Injectable } from '@nestjs/common';
import {
  type CommandOf,
  type DrawHints,
  pairingField,
  pairingRefusal,
  planOf,
  teamRatings,
  type Tournament,
} from '@tradecraft/competition';
import { Pairer } from './pairer';
import { TournamentStreams } from './tournament-streams';

const NO_FIELD = { teams: [], forbiddenPairs: [], roundsAfterThis: 0 };

/** Makes the commands that move a tournament on, whether an organiser or the server sends them. */
@Injectable()
export class RoundSteps {
  constructor(
    private readonly streams: TournamentStreams,
    private readonly pairer: Pairer,
  ) {}

  async startStage(
    league: string,
    { entrants }: Tournament,
    stage: number,
  ): Promise<CommandOf<'start-stage'>> {
    const ratingOf = teamRatings((await this.streams.ofLeague(league)).map((each) => each.tournament));
    return {
      type: 'start-stage',
      stage,
      ratings: Object.fromEntries(entrants.map(({ id }) => [id, ratingOf(id)])),
    };
  }

  async pairRound(
    tournament: Tournament,
    round: number,
    hints?: DrawHints,
  ): Promise<CommandOf<'pair-round'>> {
    const field = pairingRefusal(tournament, round) ? undefined : pairingField(tournament);
    if (!field) return { type: 'pair-round', round, field: NO_FIELD, pairings: [] };
    const { format } = planOf(tournament, tournament.stages.length);
    return {
      type: 'pair-round',
      round,
      field,
      pairings: await this.pairer.pair({ format, field: { ...field, ...hints } }),
    };
  }
}
