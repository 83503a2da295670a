import type { TournamentRefusalCode } from '@tradecraft/contracts';
import type { Random } from '@tradecraft/words';
import { isTeam } from '../seat';
import type { TournamentEvent } from './events';
import { evolve } from './evolve';
import type { Match, Tournament } from './state';

export interface Context {
  now: number;
  random: Random;
  newGameId: () => string;
}

export interface Refusal {
  code: TournamentRefusalCode;
  detail: string;
}

/** A refusal, or nothing once a command's events are in the ledger. */
export type Verdict = Refusal | undefined;

export const refuse = (code: TournamentRefusalCode, detail: string): Refusal => ({ code, detail });

/** The events of a decision so far, and the tournament as they leave it. */
export class Ledger {
  constructor(
    public tournament: Tournament,
    readonly context: Context,
    readonly events: TournamentEvent[] = [],
  ) {}

  add(...events: TournamentEvent[]): undefined {
    for (const event of events) {
      this.tournament = evolve(this.tournament, event);
      this.events.push(event);
    }
  }

  /** An empty ledger from this point, for trying something out. */
  fork(): Ledger {
    return new Ledger(this.tournament, this.context);
  }

  /** Runs `decide` on a match that has both its teams. */
  onMatch(number: number, decide: (match: Match) => Verdict): Verdict {
    const match = this.tournament.matches[number - 1];
    if (!match) return refuse('no-such-match', `This tournament has no match ${number}.`);
    if (!isTeam(match.home) || !isTeam(match.away)) {
      return refuse('match-not-set', `Match ${number} doesn't have two teams.`);
    }
    return decide(match);
  }
}
