import { Injectable } from '@nestjs/common';
import { entrantOf, evolve, hasDraft } from '@tradecraft/competition';
import { message, type TeamRef } from '@tradecraft/contracts';
import { delayFor } from '../access/delay';
import { notFound } from '../platform/refusal';
import type { Viewer } from '../platform/viewer';
import { LeagueAccess, type LeagueContext, type Rank, requireRank, rulesOf } from '../leagues/league-access';
import { Squads } from '../leagues/squads';
import { t } from '../platform/i18n';
import { Chronicles } from './history/chronicles';
import { type StoredTournament, TournamentStreams } from './tournament-streams';
import type { TournamentRow } from './tournaments.tables';
import type { NamedTournament } from './views/named-tournament';

/** A tournament as far as one caller may know it, with its league and the caller's part there. */
export interface TournamentContext extends LeagueContext, StoredTournament, NamedTournament {
  delayed: boolean;
}

/** Every route gets to a tournament through here: privacy, drafts and the spectator delay are settled once. */
@Injectable()
export class TournamentAccess {
  constructor(
    private readonly chronicles: Chronicles,
    private readonly access: LeagueAccess,
    private readonly squads: Squads,
    private readonly streams: TournamentStreams,
  ) {}

  async open(id: string, viewer: Viewer | null, rank?: Rank): Promise<TournamentContext> {
    const stored = await this.streams.find(id);
    const inLeague = stored && (await this.access.admit(stored.league.id, viewer));
    if (!inLeague) throw notFound(message('refusal.tournaments.noTournament'));
    if (rank) requireRank(inLeague, rank);
    const [context] = await this.contextsFor(inLeague, [stored.row]);
    return context as TournamentContext;
  }

  async contextsFor(inLeague: LeagueContext, rows: TournamentRow[]): Promise<TournamentContext[]> {
    const teams = new Map((await this.squads.refs(inLeague.league.id)).map((team) => [team.id, team]));
    const team = (id: string): TeamRef => teams.get(id) ?? { id, name: t('competition.removedTeam') };
    const { you } = inLeague;

    return Promise.all(
      rows.map(async (row) => {
        const present = await this.chronicles.of(row.id);
        const plays = !!you.team && !!entrantOf(present.tournament, you.team.id);
        const delay = delayFor({ moderates: you.moderator, plays }, rulesOf(inLeague.league, row.rules));
        const { tournament: logged, history } = delay > 0 ? await this.chronicles.of(row.id, delay) : present;
        const reached = await this.streams.withClocks(logged);
        const hidesDraft = !you.organiser && hasDraft(reached);
        const tournament = hidesDraft ? evolve(reached, { type: 'draft-discarded' }) : reached;
        return { ...inLeague, row, tournament, history, team, delayed: delay > 0 };
      }),
    );
  }
}
