import { LEAGUE_LIMITS, message } from '@tradecraft/contracts';
import { formatOf } from '../formats';
import type { EntrantId } from '../side';
import type { Choice, CommandOf } from './commands';
import { scheduledTime } from './deadlines';
import { changeResult } from './decide-results';
import { discardDraft } from './draw';
import type { TournamentEvent } from './events';
import { type Ledger, refuse, type Verdict } from './ledger';
import { publishedRounds, statusOf } from './progress';
import { withdrawnFrom } from './settle';
import {
  entrantOf,
  hasWithdrawn,
  isPublished,
  type Match,
  pairsEachRound,
  planOf,
  plays,
  type Tournament,
} from './state';

const NOT_ENTERED = refuse('not-entered', message('refusal.tournaments.notEntered'));
const HAS_STARTED = refuse('already-started', message('refusal.tournaments.started'));

const isForfeitedByLeaving = ({ award }: Match) => award?.kind === 'forfeit' && award.cause === 'withdrawal';

/** A forfeit by withdrawal, for the teams that are out now. With none, the match is to be played. */
function forfeitByLeaving(tournament: Tournament, match: Match): TournamentEvent {
  const absent = withdrawnFrom(tournament, match);
  const award = absent.length > 0 ? ({ kind: 'forfeit', absent, cause: 'withdrawal' } as const) : null;
  return { type: 'match-awarded', match: match.number, award };
}

function bringBack(ledger: Ledger, team: EntrantId, choice: Choice | 'later'): Verdict {
  const stage = ledger.tournament.stages.length;
  if ((entrantOf(ledger.tournament, team)?.withdrawal?.stage ?? stage) < stage)
    return refuse('already-started', message('refusal.tournaments.tooLateToReturn', { stage }));

  discardDraft(ledger);
  ledger.add({ type: 'team-returned', team });
  // Each forfeit that is taken back can reseat the matches after it, so they are read afresh.
  for (let index = 0, match; (match = ledger.tournament.matches[index]); index++) {
    if (plays(match, team) && isForfeitedByLeaving(match))
      changeResult(ledger, match, [forfeitByLeaving(ledger.tournament, match)], choice);
  }
  return undefined;
}

export function enterTeams(ledger: Ledger, command: CommandOf<'enter-teams'>): Verdict {
  const named = [...new Set(command.teams)];
  for (const team of named.filter((one) => hasWithdrawn(ledger.tournament, one))) {
    const refusal = bringBack(ledger, team, command.choice ?? 'later');
    if (refusal) return refusal;
  }

  const { tournament } = ledger;
  const teams = named.filter((team) => !entrantOf(tournament, team));
  if (teams.length === 0) return undefined;
  if (tournament.entrants.length + teams.length > LEAGUE_LIMITS.entrants) {
    return refuse(
      'too-many-teams',
      message('refusal.tournaments.tooManyTeams', { most: LEAGUE_LIMITS.entrants }),
    );
  }
  if (tournament.stages.length > 0) {
    const first = planOf(tournament, 1);
    if (!pairsEachRound(first) || publishedRounds(tournament, 1) >= first.rounds) {
      return refuse('already-started', message('refusal.tournaments.tooLateToEnter'));
    }
  }
  discardDraft(ledger);
  return ledger.add({ type: 'teams-entered', teams });
}

export function orderSeeds(ledger: Ledger, { teams }: CommandOf<'order-seeds'>): Verdict {
  const { stages, entrants, plan, timeZone } = ledger.tournament;
  if (stages.length > 0) return HAS_STARTED;
  if (teams.length !== entrants.length || !entrants.every(({ id }) => teams.includes(id))) {
    return refuse('not-entered', message('refusal.tournaments.listEveryTeam'));
  }
  if (plan.seeding !== 'manual')
    ledger.add({ type: 'tournament-planned', plan: { ...plan, seeding: 'manual' }, timeZone });
  return ledger.add({ type: 'entrants-ordered', teams });
}

export function checkIn(ledger: Ledger, { team, checkedIn }: CommandOf<'check-in'>): Verdict {
  const entrant = entrantOf(ledger.tournament, team);
  if (!entrant) return NOT_ENTERED;
  if (ledger.tournament.stages.length > 0) return HAS_STARTED;
  return entrant.checkedIn === checkedIn
    ? undefined
    : ledger.add({ type: 'check-in-changed', team, checkedIn });
}

export function withdraw(ledger: Ledger, { team }: CommandOf<'withdraw'>): Verdict {
  const { tournament } = ledger;
  const entrant = entrantOf(tournament, team);
  if (!entrant) return NOT_ENTERED;
  if (entrant.withdrawal) return undefined;
  if (tournament.stages.length === 0) return ledger.add({ type: 'team-removed', team });
  if (statusOf(tournament) === 'finished')
    return refuse('tournament-over', message('refusal.tournaments.finished'));

  const struck = formatOf(planOf(tournament, tournament.stages.length)).strikes?.(tournament, team) ?? false;
  discardDraft(ledger);
  ledger.add({ type: 'team-withdrew', team, struck });

  // It doesn't go on to win a table's later matches against teams that left before it.
  const isAhead = (match: Match) =>
    !isPublished(tournament, match) || (scheduledTime(tournament, match) ?? 0) > ledger.context.now;
  for (const match of tournament.matches) {
    const isInTable = !match.slot && match.stage === tournament.stages.length;
    if (isInTable && plays(match, team) && isForfeitedByLeaving(match) && isAhead(match))
      ledger.add(forfeitByLeaving(ledger.tournament, match));
  }
  // Forfeiting a reopened match of an earlier stage can change who qualified from it.
  for (let index = 0, match; (match = ledger.tournament.matches[index]); index++) {
    if (match.stage < ledger.tournament.stages.length && plays(match, team))
      changeResult(ledger, match, [], 'later');
  }
  return undefined;
}
