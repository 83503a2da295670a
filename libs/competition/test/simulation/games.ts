import type { GameOutcome, Match, SideId, TournamentEvent } from '../../src';

/** What really happened in a game, whatever the tournament made of it. */
export interface Game {
  id: string;
  match: number;
  teams: SideId[];
  dealtAt: number;
  ready: SideId[];
  isPlaying: boolean;
  isPaused: boolean;
  startedAt?: number;
  endedAt?: number;
  asPlayed?: GameOutcome;
  /** After every appeal and correction. */
  winner: SideId | null;
  /** Whom the leaderboards credit with it. They follow the events, and never see the tournament's state. */
  credited: SideId | null;
}

export class Games {
  readonly all = new Map<string, Game>();
  /** When each team last got up from a game. */
  readonly freeSince = new Map<SideId, number>();

  get(id: string): Game {
    return this.all.get(id)!;
  }

  where(test: (game: Game) => boolean): Game[] {
    return [...this.all.values()].filter(test);
  }

  stop(game: Game, now: number): void {
    if (game.isPlaying && game.startedAt !== now)
      for (const team of game.teams) this.freeSince.set(team, now);
    game.isPlaying = game.isPaused = false;
  }

  follow(event: TournamentEvent, matches: readonly Match[], now: number): void {
    switch (event.type) {
      case 'game-ordered': {
        const { gameId: id, match } = event;
        const teams = [matches[match - 1]?.home, matches[match - 1]?.away] as SideId[];
        const unplayed = { isPlaying: false, isPaused: false, winner: null, credited: null };
        return void this.all.set(id, { id, match, teams, dealtAt: now, ready: [], ...unplayed });
      }
      case 'game-recorded': {
        const { outcome, gameId } = event;
        this.get(gameId).credited = outcome.kind === 'won' && outcome.rated ? outcome.winner : null;
        return;
      }
      case 'game-rated':
        this.get(event.gameId).credited = event.winner;
        return;
      case 'game-cancelled':
        return this.stop(Object.assign(this.get(event.gameId), { winner: null, credited: null }), now);
    }
  }
}
