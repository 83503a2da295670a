import type { Squad } from '@tradecraft/rules';
import type { LeagueRow } from './leagues.tables';

/** What a league needs of its tournaments. */
export abstract class LeagueTournaments {
  abstract countIn(leagues: readonly string[]): Promise<Map<string, number>>;

  /** The name of a tournament that this team has entered, if any. */
  abstract enteredBy(league: string, team: string): Promise<string | undefined>;

  /** Gives the games that are open their teams' new line-ups. */
  abstract changeSquads(league: string, squads: readonly Squad[]): Promise<void>;

  /** Games that have not begun take on the spectator delay that the league's rules give them. */
  abstract changeDelay(league: string): Promise<void>;

  /** Tournaments that are not over take on the league's new time zone. */
  abstract changeTimeZone(league: LeagueRow, timeZone: string, actor: string | null): Promise<void>;
}
