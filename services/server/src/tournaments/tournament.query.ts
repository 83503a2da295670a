import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { needsOrganiser } from '@tradecraft/competition';
import type { TournamentExport, TournamentView } from '@tradecraft/contracts';
import { calendarPath, leagueRef, rulesOf } from '../leagues/league-access';
import { GetTournament } from './tournaments.messages';
import { type TournamentContext, TournamentAccess } from './tournament-access';
import { matchViewer } from './views/match.view';
import { nextStepView, stageSummaries, summaryOf } from './views/progress.view';

/** The part of the view that says nothing about the caller. */
export function overviewOf(context: TournamentContext): TournamentExport['tournament'] {
  const { tournament, league, row, team, delayed, delaySeconds } = context;
  const seeds = tournament.stages[0]?.seeds ?? tournament.entrants.map((entrant) => entrant.id);
  return {
    ...summaryOf(context, row),
    league: leagueRef(league),
    description: row.description,
    plan: tournament.plan,
    ruleChanges: row.rules,
    rules: rulesOf(league, row.rules),
    entrants: tournament.entrants
      .map(({ id, checkedIn, withdrawal }) => ({
        ...team(id),
        seed: seeds.indexOf(id) + 1,
        checkedIn,
        withdrawn: withdrawal !== null,
      }))
      .sort((a, b) => a.seed - b.seed),
    stages: stageSummaries(tournament),
    delayed,
    delaySeconds,
  };
}

@QueryHandler(GetTournament)
export class GetTournamentHandler implements IQueryHandler<GetTournament> {
  constructor(private readonly tournaments: TournamentAccess) {}

  async execute({ tournament: id, viewer }: GetTournament): Promise<TournamentView> {
    const context = await this.tournaments.open(id, viewer);
    const { tournament, you } = context;
    const view = { ...overviewOf(context), you, calendarPath: calendarPath(context, { tournament: id }) };
    if (!you.organiser) return view;
    const attention = tournament.matches.filter((match) => needsOrganiser(tournament, match));
    return { ...view, next: nextStepView(tournament), attention: attention.map(matchViewer(context)) };
  }
}
