import { CommandBus, CommandHandler, type ICommandHandler, QueryBus } from '@nestjs/cqrs';
import { isSide, matchOf, openGameOf, type TournamentCommand } from '@tradecraft/competition';
import { message, type TournamentRequest } from '@tradecraft/contracts';
import { deriveId } from '@tradecraft/event-store';
import { RecordAudit } from '../audit/audit.messages';
import { GetGameState } from '../games/games.messages';
import { Database } from '../platform/database';
import { forbidden } from '../platform/refusal';
import { authorityIn } from '../platform/viewer';
import { isCaptainOf, requireRank } from '../leagues/league-access';
import { Announcer } from './announcer';
import { commandEntry } from './audit-entries';
import { readyTeams } from './ready-teams';
import { SendTournamentCommand } from './tournaments.messages';
import { TournamentStreams } from './tournament-streams';
import { matchIn } from './matches';
import { RoundSteps } from './round-steps';
import { seatsOf } from './sheets/sheet-match';
import { TournamentPlanner } from './tournament-planner';
import { type TournamentContext, TournamentAccess } from './tournament-access';
import { VoiceLinks } from './voice-links';

function captainIn(context: TournamentContext, number: number): string | undefined {
  const [home, away] = seatsOf(matchIn(context, number));
  return isCaptainOf(context, home) || isCaptainOf(context, away) ? context.you.team?.id : undefined;
}

function authorise(context: TournamentContext, request: TournamentRequest): void {
  switch (request.type) {
    case 'check-in':
    case 'withdraw':
      if (context.you.organiser || isCaptainOf(context, request.team)) return;
      throw forbidden(message('refusal.tournaments.notCaptain'));
    case 'set-voice-link':
      if (context.you.organiser || captainIn(context, request.match)) return;
      throw forbidden(message('refusal.tournaments.notInMatchOrOrganiser'));
    case 'propose-time':
    case 'offer-times':
    case 'answer-proposal':
      if (captainIn(context, request.match)) return;
      throw forbidden(message('refusal.tournaments.notCaptainInMatch'));
    default:
      return requireRank(context, 'organiser');
  }
}

@CommandHandler(SendTournamentCommand)
export class SendTournamentCommandHandler implements ICommandHandler<SendTournamentCommand> {
  constructor(
    private readonly db: Database,
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly tournaments: TournamentAccess,
    private readonly streams: TournamentStreams,
    private readonly announcer: Announcer,
    private readonly planner: TournamentPlanner,
    private readonly steps: RoundSteps,
    private readonly voiceLinks: VoiceLinks,
  ) {}

  async execute({ tournament, viewer, request }: SendTournamentCommand): Promise<void> {
    const context = await this.tournaments.open(tournament, viewer);
    authorise(context, request);
    const hasChanged = await this.carryOut(context, viewer.id, request);
    // Captains send some of these commands too, and they are not staff.
    if (hasChanged && authorityIn(viewer, context.league.id))
      await this.commands.execute(new RecordAudit({ actor: viewer.id, ...commandEntry(context, request) }));
  }

  private async carryOut(
    context: TournamentContext,
    actor: string,
    request: TournamentRequest,
  ): Promise<boolean> {
    if (request.type === 'set-voice-link') {
      const match = matchIn(context, request.match);
      if (!(await this.voiceLinks.set({ context, match }, request.url))) return false;
      this.announcer.announce(context, {
        matches: [matchOf(context.tournament, request.match)],
        teams: seatsOf(match).filter(isSide),
      });
      return true;
    }
    // Tied to its sender, so that nobody can use up the id of another's command, or of one of the server's.
    const commandId = deriveId('sent', context.row.id, actor, request.commandId);
    const command = await this.prepare(context, request, commandId);
    return this.streams.send(context, { commandId, actor }, () => command);
  }

  /** Adds what takes I/O to find out. */
  private async prepare(
    context: TournamentContext,
    request: Exclude<TournamentRequest, { type: 'set-voice-link' }>,
    commandId: string,
  ): Promise<TournamentCommand> {
    const { league, row, tournament, viewer } = context;
    switch (request.type) {
      case 'enter-teams':
        await this.planner.refuseStrangers(league.id, request.teams);
        return request;
      case 'start-stage':
        return this.steps.startStage(league.id, tournament, request.stage);
      case 'pair-round':
        return this.steps.pairRound(tournament, request.round);
      case 'call-time': {
        const match = tournament.matches[request.match - 1];
        const open = match && openGameOf(match);
        const state = open && (await this.queries.execute(new GetGameState(open.id)));
        return { ...request, ready: state ? readyTeams(state.game) : [] };
      }
      case 'propose-time':
      case 'offer-times':
      case 'answer-proposal':
        return { ...request, by: captainIn(context, request.match) as string };
      case 'set-result': {
        if (!request.reason) return request;
        // Stored before the event that names it. A refused command may be sent again with another reason.
        const note = { id: commandId, tournament: row.id, author: viewer?.id, text: request.reason };
        const isUsed = tournament.matches.some(({ corrections }) =>
          corrections.some((one) => one.note === commandId),
        );
        if (!isUsed) {
          await this.db
            .insertInto('correction_notes')
            .values(note)
            .onConflict((conflict) => conflict.column('id').doUpdateSet(note))
            .execute();
        }
        return { ...request, note: commandId };
      }
      default:
        return request;
    }
  }
}
