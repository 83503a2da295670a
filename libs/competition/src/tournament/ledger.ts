import {
  type Message,
  message,
  type Refusal as AnyRefusal,
  type TournamentRefusalCode,
} from '@tradecraft/contracts';
import type { Random } from '@tradecraft/words';
import { isSide } from '../side';
import type { Moment } from './clocks';
import type { TournamentEvent } from './events';
import { evolve } from './evolve';
import type { Match, Tournament } from './state';

export interface Context extends Moment {
  random: Random;
  newGameId: () => string;
}

export type Refusal = Required<AnyRefusal<TournamentRefusalCode>>;

/** A refusal, or nothing once a command's events are in the ledger. */
export type Verdict = Refusal | undefined;

export const refuse = (code: TournamentRefusalCode, why: Message): Refusal => ({ code, message: why });

/** The events of a decision so far, and the tournament as they leave it. */
export class Ledger {
  readonly events: TournamentEvent[] = [];

  constructor(
    public tournament: Tournament,
    readonly context: Context,
    /** As the command found it. */
    readonly found = tournament,
  ) {}

  add(...events: TournamentEvent[]): undefined {
    for (const event of events) {
      this.tournament = evolve(this.tournament, event);
      this.events.push(event);
    }
  }

  /** An empty ledger from this point, for trying something out. */
  fork(): Ledger {
    return new Ledger(this.tournament, this.context, this.found);
  }

  /** Runs `decide` on a match that has both its sides. */
  onMatch(number: number, decide: (match: Match) => Verdict): Verdict {
    const match = this.tournament.matches[number - 1];
    if (!match) return refuse('no-such-match', message('refusal.tournaments.noMatch', { match: number }));
    if (!isSide(match.home) || !isSide(match.away)) {
      return refuse('match-not-set', message('refusal.tournaments.matchNotSet', { match: number }));
    }
    return decide(match);
  }
}
