import { Injectable } from '@nestjs/common';
import { entrantOf, evolve, hasDraft, openGameOf } from '@tradecraft/competition';
import { message, type TeamRef } from '@tradecraft/contracts';
import { followsLate, spectatorDelay } from '../access/delay';
import { notFound } from '../platform/refusal';
import type { Viewer } from '../platform/viewer';
import { LeagueAccess, type LeagueContext, type Rank, requireRank, rulesOf } from '../leagues/league-access';
import { Squads } from '../leagues/squads';
import { t } from '../platform/i18n';
import { Chronicles } from './history/chronicles';
import type { Chronicle } from './history/history';
import { Holdback } from './history/holdback';
import { type StoredTournament, TournamentStreams } from './tournament-streams';
import type { TournamentRow } from './tournaments.tables';
import type { NamedTournament } from './views/named-tournament';

/** A tournament as far as one caller may know it, with its league and the caller's part there. */
export interface TournamentContext extends LeagueContext, StoredTournament, NamedTournament {
  delayed: boolean;
  delaySeconds: number;
}

/** Every route gets to a tournament through here: privacy, drafts and the spectator delay are settled once. */
@Injectable()
export class TournamentAccess {
  constructor(
    private readonly chronicles: Chronicles,
    private readonly holdback: Holdback,
    private readonly access: LeagueAccess,
    private readonly squads: Squads,
    private readonly streams: TournamentStreams,
  ) {}

  async open(id: string, viewer: Viewer | null, rank?: Rank): Promise<TournamentContext> {
    const { inLeague, row } = await this.admit(id, viewer);
    if (rank) requireRank(inLeague, rank);
    const [context] = await this.contextsFor(inLeague, [row]);
    return context as TournamentContext;
  }

  /** What a stranger would see if the league were public. The viewer only has to be let in. */
  async openAsPublic(id: string, viewer: Viewer | null): Promise<TournamentContext> {
    const { inLeague, row } = await this.admit(id, viewer);
    const you = { organiser: false, moderator: false, team: null };
    const [context] = await this.contextsFor({ league: inLeague.league, viewer: null, you }, [row]);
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
        const {
          tournament: logged,
          history,
          delay,
        } = followsLate({ moderates: you.moderator, plays })
          ? await this.forSpectators({ league: inLeague.league, row }, present)
          : { ...present, delay: 0 };
        const reached = await this.streams.withClocks(logged);
        const hidesDraft = !you.organiser && hasDraft(reached);
        const tournament = hidesDraft ? evolve(reached, { type: 'draft-discarded' }) : reached;
        return {
          ...inLeague,
          row,
          tournament,
          history,
          team,
          delayed: delay > 0,
          delaySeconds: delay / 1000,
        };
      }),
    );
  }

  private async admit(id: string, viewer: Viewer | null) {
    const stored = await this.streams.find(id);
    const inLeague = stored && (await this.access.admit(stored.league.id, viewer));
    if (!inLeague) throw notFound(message('refusal.tournaments.noTournament'));
    return { inLeague, row: stored.row };
  }

  private async forSpectators(
    stored: StoredTournament,
    present: Chronicle,
  ): Promise<Chronicle & { delay: number }> {
    const least = spectatorDelay(rulesOf(stored.league, stored.row.rules));
    const { tournament, history, held } = await this.chronicles.forSpectators(stored.row.id, least);
    if (held && held.delay > least) this.streams.announceAt(stored, held.until);

    const begun = new Set(
      present.tournament.matches.flatMap(({ games }) =>
        games.flatMap(({ id, started }) => (started ? id : [])),
      ),
    );
    const onAir = tournament.matches
      .flatMap((match) => openGameOf(match)?.id ?? [])
      .filter((id) => begun.has(id));
    return { tournament, history, delay: await this.holdback.longest(onAir, least) };
  }
}
