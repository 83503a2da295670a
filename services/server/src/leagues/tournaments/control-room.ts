import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import {
  type Match,
  NOBODY,
  openGameOf,
  publishedRounds,
  scheduledTime,
  type Tournament,
  unfinishedMatches,
} from '@tradecraft/competition';
import {
  COLOURS,
  type ControlRoom as ControlRoomView,
  type GameView,
  type LiveTable,
} from '@tradecraft/contracts';
import { GetConnected, GetGameState, ShowGame } from '../../games/games.messages';
import type { Seen } from './tournament-sight';
import { matchViewer } from './views/match.view';
import { needsOrganiser } from './views/progress.view';
import { roundName, stageName } from './views/titles';

function liveTable(
  { id, status, fixture, teams, seats, turn, pause, case: open }: GameView,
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

  async of(seen: Seen): Promise<ControlRoomView> {
    const { tournament, delayed } = seen;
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

    const view = matchViewer(seen);
    return {
      title:
        round === 0
          ? 'No round is published yet'
          : `${stageName(tournament, stage)}: ${roundName(tournament, stage, round)}`,
      delayed,
      tables: await Promise.all(
        tournament.matches
          .filter(isShown)
          .map(async (match) => ({ match: view(match), live: await this.live(seen, match) })),
      ),
    };
  }

  /** From the caller's own view of the game, so its delay and secrets hold here too. */
  private async live({ viewer, you }: Seen, match: Match): Promise<LiveTable | null> {
    const id = openGameOf(match)?.id;
    const state = id && (await this.queries.execute(new GetGameState(id)));
    if (!state) return null;
    const connected = you.moderator
      ? (await this.queries.execute(new GetConnected([id]))).get(id)
      : undefined;
    return liveTable(await this.queries.execute(new ShowGame(state, viewer)), connected);
  }
}
