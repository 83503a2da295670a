import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import {
  type Match,
  NOBODY,
  openGameOf,
  publishedRounds,
  roundName,
  scheduledTime,
  stageName,
  type Tournament,
  unfinishedMatches,
  needsOrganiser,
} from '@tradecraft/competition';
import {
  COLOURS,
  type ControlRoom as ControlRoomView,
  type GameView,
  type LiveTable,
} from '@tradecraft/contracts';
import { peopleIn, viewOf } from '@tradecraft/rules';
import { isDelayedFor } from '../access/disclosure';
import { GetBroadcast, GetConnected, GetGameStates } from '../games/games.messages';
import { GetNames } from '../people/people.messages';
import { t } from '../platform/i18n';
import type { TournamentContext } from './tournament-access';
import { matchViewer } from './views/match.view';

function liveTable(
  { id, status, fixture, teams, seats, turn, pause, case: open, delayed, rules }: GameView,
  connected?: string[],
): LiveTable {
  return {
    game: id,
    status,
    sides: COLOURS.map((colour) => {
      const { agents = 0, agentsLeft = 0, ready = false } = teams.find((team) => team.id === colour) ?? {};
      const seated = seats
        .filter((seat) => seat.team === colour)
        .map(({ person, name }) => ({ id: person, name }));
      const absent =
        connected && status !== 'finished'
          ? seated.filter((person) => !connected.includes(person.id))
          : undefined;
      return {
        team: fixture?.squads[colour].id ?? '',
        colour,
        agents,
        agentsLeft,
        ready,
        seated: seated.length,
        absent,
      };
    }),
    turn: turn && { number: turn.number, team: turn.team, phase: turn.phase, deadline: turn.deadline },
    delaySeconds: delayed ? rules.spectatorDelaySeconds : 0,
    paused: pause !== undefined,
    caseOpenedAt: open?.openedAt ?? null,
  };
}

/** A season's rounds may all be published ahead. The present one is the latest that is due, or else the first unfinished. */
function presentRound(tournament: Tournament, stage: number): number {
  const published = publishedRounds(tournament, stage);
  const unfinished = unfinishedMatches(tournament, stage).filter(({ round }) => round <= published);
  const due = unfinished.findLast((match) => (scheduledTime(tournament, match) ?? Infinity) <= Date.now());
  return (due ?? unfinished[0])?.round ?? published;
}

@Injectable()
export class ControlRoom {
  constructor(private readonly queries: QueryBus) {}

  async of(context: TournamentContext): Promise<ControlRoomView> {
    const { tournament, delayed } = context;
    const stage = tournament.stages.length;
    const round = stage > 0 ? presentRound(tournament, stage) : 0;
    const isShown = (match: Match) => {
      if (match.home === NOBODY || match.away === NOBODY) return false;
      if (match.stage === stage && match.round === round) return true;
      const game = openGameOf(match);
      const isAhead =
        match.stage === stage && match.round > round && !match.games.some(({ started }) => started);
      return (game !== undefined && !isAhead) || needsOrganiser(tournament, match);
    };

    const matches = tournament.matches.filter(isShown).map(matchViewer(context));
    const live = await this.live(
      context,
      matches.flatMap(({ currentGame }) => currentGame ?? []),
    );
    return {
      title:
        round === 0
          ? t('competition.controlRoom.noRound')
          : t('competition.controlRoom.round', {
              stage: stageName(tournament, stage),
              round: roundName(tournament, stage, round),
            }),
      delayed,
      tables: matches.map((match) => ({ match, live: live.get(match.currentGame) ?? null })),
    };
  }

  /** A table shows only what is public. Under a delay, the games feature says how far the caller has got. */
  private async live(
    { viewer, you }: TournamentContext,
    games: string[],
  ): Promise<Map<string | null, LiveTable>> {
    const states = await this.queries.execute(new GetGameStates(games));
    const nameOf = await this.queries.execute(new GetNames(states.flatMap(({ game }) => peopleIn(game))));
    const connected = you.moderator ? await this.queries.execute(new GetConnected(games)) : undefined;
    const views = await Promise.all(
      states.map(async (state): Promise<GameView> => {
        const { game } = state;
        if (!isDelayedFor(game, viewer)) return viewOf(state, 'public', nameOf);
        if (game.status === 'lobby') return { ...viewOf(state, 'public', nameOf), delayed: true };
        return this.queries.execute(new GetBroadcast(game.id));
      }),
    );
    return new Map(views.map((view) => [view.id, liveTable(view, connected?.get(view.id))]));
  }
}
