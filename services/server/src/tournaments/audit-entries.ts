import { entrantOf, hasWithdrawn, type Tournament } from '@tradecraft/competition';
import {
  type ResultRuling,
  type TournamentRequest,
  type TournamentView,
  type Message,
  message,
} from '@tradecraft/contracts';
import { deriveId } from '@tradecraft/event-store';
import { tidyText } from '@tradecraft/words';
import type { TournamentContext } from './tournament-access';

type TeamName = (id: string) => string;

function describeRuling(match: number, ruling: ResultRuling, team: TeamName): Message {
  switch (ruling.kind) {
    case 'game':
      return ruling.winner
        ? message('audit.gameGiven', { match, team: team(ruling.winner) })
        : message('audit.matchGameVoided', { match });
    case 'entered':
      return message('audit.resultEntered', { match });
    case 'forfeit':
      return message('audit.forfeitRecorded', { match, teams: ruling.absent.map(team) });
    case 'reopen':
      return message('audit.matchReopened', { match });
  }
}

function describeEntry(before: Tournament, named: string[], team: TeamName): Message {
  const teams = [...new Set(named)].filter((id) => !entrantOf(before, id) || hasWithdrawn(before, id));
  if (teams.every((id) => hasWithdrawn(before, id)))
    return message('audit.teamReturned', { team: teams.map(team) });
  return teams.length === 1
    ? message('audit.teamEntered', { team: teams.map(team) })
    : message('audit.teamsEntered', { count: teams.length });
}

function describeRequest(before: Tournament, request: TournamentRequest, team: TeamName): Message {
  switch (request.type) {
    case 'enter-teams':
      return describeEntry(before, request.teams, team);
    case 'order-seeds':
      return message('audit.seedsOrdered');
    case 'check-in':
      return request.checkedIn === false
        ? message('audit.checkedOut', { team: team(request.team) })
        : message('audit.checkedIn', { team: team(request.team) });
    case 'withdraw':
      return message('audit.withdrew', { team: team(request.team) });
    case 'start-stage':
      return message('audit.stageStarted', { stage: request.stage });
    case 'pair-round':
      return message('audit.roundPaired', { round: request.round });
    case 'swap-teams':
      return message('audit.teamsSwapped', { teams: request.teams.map(team) });
    case 'publish-round':
      return message('audit.roundPublished', { round: request.round, stage: request.stage });
    case 'move-round':
      return message('audit.roundMoved', { round: request.round, stage: request.stage });
    case 'move-match':
      return message('audit.matchMoved', { match: request.match });
    case 'extend-window':
    case 'remind':
      return message(request.type === 'remind' ? 'audit.teamsReminded' : 'audit.windowExtended', {
        count: request.matches.length,
        match: request.matches[0] ?? 0,
      });
    case 'offer-times':
    case 'propose-time':
      return message('audit.timeProposed', { match: request.match });
    case 'answer-proposal':
      return request.accept
        ? message('audit.timeAccepted', { match: request.match })
        : message('audit.timeDeclined', { match: request.match });
    case 'set-voice-link':
      return message('audit.voiceLinkChanged', { match: request.match });
    case 'call-time':
      return message('audit.timeCalled', { match: request.match });
    case 'replay-game':
      return message('audit.gameOrdered', { match: request.match });
    case 'set-result':
      return describeRuling(request.match, request.ruling, team);
    case 'choose':
      return message('audit.chose', { choice: request.choice, match: request.match });
    case 'cancel':
      return message('audit.tournamentCancelled');
  }
}

export const tournamentEntry = (
  { id, league, name }: Pick<TournamentView, 'id' | 'name'> & { league: { id: string } },
  action: string,
  done: Message,
) => ({
  league: league.id,
  tournament: id,
  action,
  summary: message('audit.inTournament', { tournament: name, done }),
});

/** `context` is from before the command. */
export function commandEntry(
  { row, league, tournament, team }: TournamentContext,
  request: TournamentRequest,
) {
  const done = describeRequest(tournament, request, (id) => team(id).name);
  return {
    ...tournamentEntry({ ...row, league }, request.type, done),
    // A command that is sent again does nothing, and so adds no entry.
    id: deriveId('audit', row.id, JSON.stringify(request)),
    note: request.type === 'set-result' && request.reason ? tidyText(request.reason) : undefined,
  };
}
