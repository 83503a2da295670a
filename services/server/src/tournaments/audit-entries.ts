import type { ResultRuling, TournamentRequest, TournamentView } from '@tradecraft/contracts';
import { deriveId } from '@tradecraft/event-store';
import { tidyText } from '@tradecraft/words';

type TeamName = (id: string) => string;

function describeRuling(match: number, ruling: ResultRuling, team: TeamName): string {
  switch (ruling.kind) {
    case 'game':
      return ruling.winner
        ? `Gave a game of match ${match} to ${team(ruling.winner)}`
        : `Voided a game of match ${match}`;
    case 'entered':
      return `Entered the result of match ${match}`;
    case 'forfeit':
      return `Recorded a forfeit of match ${match} by ${ruling.absent.map(team).join(' and ')}`;
    case 'reopen':
      return `Reopened match ${match}`;
  }
}

function describeRequest(request: TournamentRequest, team: TeamName): string {
  switch (request.type) {
    case 'enter-teams':
      return `Entered ${request.teams.length === 1 ? request.teams.map(team).join() : `${request.teams.length} teams`}`;
    case 'order-seeds':
      return 'Ordered the seeds';
    case 'check-in':
      return `Checked ${team(request.team)} ${request.checkedIn === false ? 'out' : 'in'}`;
    case 'withdraw':
      return `Withdrew ${team(request.team)}`;
    case 'start-stage':
      return `Started stage ${request.stage}`;
    case 'pair-round':
      return `Paired round ${request.round}`;
    case 'swap-teams':
      return `Swapped ${request.teams.map(team).join(' and ')}`;
    case 'publish-round':
      return `Published round ${request.round} of stage ${request.stage}`;
    case 'move-round':
      return `Moved round ${request.round} of stage ${request.stage}`;
    case 'move-match':
      return `Moved match ${request.match}`;
    case 'propose-time':
      return `Proposed a time for match ${request.match}`;
    case 'answer-proposal':
      return `${request.accept ? 'Accepted' : 'Declined'} a time for match ${request.match}`;
    case 'set-voice-link':
      return `Changed the voice link of match ${request.match}`;
    case 'call-time':
      return `Called time on match ${request.match}`;
    case 'replay-game':
      return `Ordered a new game in match ${request.match}`;
    case 'set-result':
      return describeRuling(request.match, request.ruling, team);
    case 'choose':
      return `Chose to ${request.choice} the matches that followed match ${request.match}`;
    case 'cancel':
      return 'Cancelled the tournament';
  }
}

export const tournamentEntry = ({ id, league, name }: TournamentView, action: string, done: string) => ({
  league: league.id,
  tournament: id,
  action,
  summary: `${name}: ${done}`,
});

export function commandEntry(tournament: TournamentView, request: TournamentRequest) {
  const team = (id: string) => tournament.entrants.find((entrant) => entrant.id === id)?.name ?? 'a team';
  return {
    ...tournamentEntry(tournament, request.type, describeRequest(request, team)),
    // A command that is sent again does nothing, and so adds no entry.
    id: deriveId('audit', tournament.id, JSON.stringify(request)),
    note: request.type === 'set-result' && request.reason ? tidyText(request.reason) : undefined,
  };
}
