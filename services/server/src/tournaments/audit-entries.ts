import {
  type ResultRuling,
  type TournamentRequest,
  type TournamentView,
  type Message,
  message,
} from '@tradecraft/contracts';
import { deriveId } from '@tradecraft/event-store';
import { tidyText } from '@tradecraft/words';

type TeamName = (id: string) => string | Message;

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

function describeRequest(request: TournamentRequest, team: TeamName): Message {
  switch (request.type) {
    case 'enter-teams':
      return request.teams.length === 1
        ? message('audit.teamEntered', { team: request.teams.map(team) })
        : message('audit.teamsEntered', { count: request.teams.length });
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

export const tournamentEntry = ({ id, league, name }: TournamentView, action: string, done: Message) => ({
  league: league.id,
  tournament: id,
  action,
  summary: message('audit.inTournament', { tournament: name, done }),
});

export function commandEntry(tournament: TournamentView, request: TournamentRequest) {
  const team = (id: string) =>
    tournament.entrants.find((entrant) => entrant.id === id)?.name ?? message('audit.unknownTeam');
  return {
    ...tournamentEntry(tournament, request.type, describeRequest(request, team)),
    // A command that is sent again does nothing, and so adds no entry.
    id: deriveId('audit', tournament.id, JSON.stringify(request)),
    note: request.type === 'set-result' && request.reason ? tidyText(request.reason) : undefined,
  };
}
