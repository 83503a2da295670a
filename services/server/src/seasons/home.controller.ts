import { Controller } from '@nestjs/common';
import type { MyRequests } from '@tradecraft/contracts';
import { LeagueAccess, type LeagueContext, leagueRef } from '../leagues/league-access';
import { pooled } from '../leagues/pool/pooled';
import { RosterChangeViews } from '../leagues/roster/roster-change-views';
import { Database } from '../platform/database';
import { type Call, Route } from '../platform/route';
import { SubstituteViews } from '../tournaments/substitutes/substitute-views';
import { TournamentAccess } from '../tournaments/tournament-access';
import { homeOf } from './home.view';
import { SeasonViews } from './season-views';

@Controller()
export class HomeController {
  constructor(
    private readonly access: LeagueAccess,
    private readonly changes: RosterChangeViews,
    private readonly db: Database,
    private readonly seasons: SeasonViews,
    private readonly substitutes: SubstituteViews,
    private readonly tournaments: TournamentAccess,
  ) {}

  @Route('GET /leagues/:league/home')
  async home({ viewer, params: { league } }: Call<'GET /leagues/:league/home'>) {
    const all = await this.tournaments.readAll(await this.access.open(league, viewer));
    return homeOf(all, await this.seasons.rows(league), Date.now());
  }

  @Route('GET /me/requests')
  async requests({ viewer }: Call<'GET /me/requests'>) {
    const mine: MyRequests = { leagues: [], pools: [], offers: [], substitutes: [], seasons: [] };
    for (const entry of await pooled(this.db)
      .where('person', '=', viewer.id)
      .where('approved', '=', true)
      .execute()) {
      const inLeague = await this.access.open(entry.league, viewer);
      const league = leagueRef(inLeague.league);
      mine.leagues.push(league.id);
      mine.pools.push(league);
      mine.offers.push(
        ...(await this.changes.offersTo(league.id, viewer.id)).map((offer) => ({ ...offer, league })),
      );
      mine.substitutes.push(...(await this.substitutes.openTo(inLeague)));
    }
    for (const inLeague of await this.access.playedInBy(viewer)) {
      if (inLeague.you.team?.role !== 'captain') continue;
      mine.leagues.push(inLeague.league.id);
      mine.seasons.push(...(await this.unanswered(inLeague, inLeague.you.team)));
    }
    return mine;
  }

  private async unanswered({ league }: LeagueContext, { id, name }: { id: string; name: string }) {
    const answers = this.db.selectFrom('season_teams').select('season').where('team', '=', id);
    const seasons = await this.db
      .selectFrom('seasons')
      .select(['id', 'name'])
      .where('league', '=', league.id)
      .where('started_at', 'is', null)
      .where('follows', 'is not', null)
      .where(
        'id',
        'not in',
        answers.where((row) => row.or([row('plays', 'is not', null), row('division', '=', 0)])),
      )
      .execute();
    return seasons.map((season) => ({ league: leagueRef(league), season, team: { id, name } }));
  }
}
