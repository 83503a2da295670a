import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { TournamentView } from '@tradecraft/contracts';
import { calendarPath } from '../leagues/league-access';
import { ViewCache } from '../platform/view-cache';
import { SharedViews } from './shared-views';
import { type SheetContext, TournamentAccess } from './tournament-access';
import { GetTournament } from './tournaments.messages';
import { matchViews } from './views/match.view';
import { nextStepView } from './views/next-step.view';

@QueryHandler(GetTournament)
export class GetTournamentHandler implements IQueryHandler<GetTournament> {
  private readonly byCaller = new ViewCache<TournamentView>(300);

  constructor(
    private readonly tournaments: TournamentAccess,
    private readonly views: SharedViews,
  ) {}

  async execute({ tournament: id, viewer }: GetTournament): Promise<TournamentView> {
    const read = await this.tournaments.read(id, viewer);
    if (!read.you.organiser) return this.viewOf(read);
    const context = await this.tournaments.open(id, viewer);
    const attention = context.sheet.matches.filter(({ needsOrganiser }) => needsOrganiser);
    return {
      ...this.viewOf(context),
      next: nextStepView(context.tournament),
      attention: matchViews(context, attention),
    };
  }

  private viewOf(context: SheetContext): TournamentView {
    const overview = this.views.overview(context);
    const own = { you: context.you, calendarPath: calendarPath(context, { tournament: context.row.id }) };
    return this.byCaller.of(JSON.stringify(own), [overview], () => ({ ...overview, ...own }));
  }
}
