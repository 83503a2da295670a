import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { isSide, type Match, NOBODY, plays, resultOf, statusOf } from '@tradecraft/competition';
import {
  type CorrectionNote,
  type MatchDetail,
  matcher,
  type MatchListQuery,
  type MatchView,
  message,
  type Page,
} from '@tradecraft/contracts';
import { z } from 'zod';
import { HiddenText } from '../access/hidden-text';
import { GetNames } from '../people/people.messages';
import { Database } from '../platform/database';
import { render } from '../platform/i18n';
import { readCursor, toPage } from '../platform/paging';
import { notFound } from '../platform/refusal';
import { leagueRef } from '../leagues/league-access';
import { Squads } from '../leagues/squads';
import { historyOf } from './history/history';
import type { TournamentContext } from './tournament-access';
import { isInsider, matchViewer } from './views/match.view';
import { sentenceOf } from './views/story.view';

const teamsKey = ({ home, away }: Match) => `${home} ${away}`;

export function matchIn({ tournament }: TournamentContext, number: number): Match {
  const match = tournament.matches[number - 1];
  if (!match) throw notFound(message('refusal.tournaments.noMatch', { match: number }));
  return match;
}

export function listMatches(
  context: TournamentContext,
  { q, team, show, cursor, limit, ...place }: MatchListQuery,
): Page<MatchView> {
  const { tournament } = context;
  const matches = matcher(q);
  const sought = new Set<string | null>(
    tournament.entrants.map((one) => one.id).filter((id) => matches(context.team(id).name)),
  );
  const found = tournament.matches
    .slice(readCursor(cursor, z.int().min(0)) ?? 0)
    .filter(
      (match) =>
        (['stage', 'round', 'group'] as const).every((key) => (place[key] ?? match[key]) === match[key]) &&
        (!team || plays(match, team)) &&
        (!q || sought.has(match.home) || sought.has(match.away)) &&
        (match.home !== NOBODY || match.away !== NOBODY) &&
        (show === 'all' || (resultOf(tournament, match) !== null) === (show === 'finished')),
    );
  const { items, next } = toPage(found, limit, ({ number }) => number);
  return { items: items.map(matchViewer(context)), next };
}

@Injectable()
export class Matches {
  constructor(
    private readonly db: Database,
    private readonly queries: QueryBus,
    private readonly squads: Squads,
    private readonly hidden: HiddenText,
  ) {}

  async detail(context: TournamentContext, match: Match): Promise<MatchDetail> {
    const { league, row, tournament, history, you } = context;
    const { story } = historyOf(history, match.number);
    const noteOf = await this.notes(league.id, match);
    const teams = await this.squads.teams(league.id, [match.home, match.away].filter(isSide));
    return {
      ...matchViewer(context)(match),
      league: leagueRef(league),
      tournament: { id: row.id, name: row.name },
      squads: await this.squads.views(context, teams[0]?.id === match.home ? teams : teams.toReversed()),
      enteredGames: match.award?.kind === 'entered' ? match.award.games : undefined,
      tournamentStatus: statusOf(tournament),
      corrections: match.corrections.map(({ note, at }) => ({ at, ...noteOf(note) })),
      story: story.map((step) => {
        const message = sentenceOf(context, step);
        const readyBy = step.kind === 'forfeit' ? (step.readyBy ?? undefined) : undefined;
        const note = step.note === undefined ? undefined : noteOf(step.note);
        return { at: step.at, kind: step.kind, text: render(message), message, readyBy, note };
      }),
      voiceLink: isInsider(context, match) ? await this.voiceLink(context, match) : null,
      you,
    };
  }

  /** Resolves to whether that is a change. */
  async setVoiceLink(context: TournamentContext, number: number, url: string | null): Promise<boolean> {
    const match = matchIn(context, number);
    if (url === (await this.voiceLink(context, match))) return false;
    const key = { tournament: context.row.id, match: number };
    const teams = teamsKey(match);
    const change = url
      ? this.db
          .insertInto('voice_links')
          .values({ ...key, teams, url })
          .onConflict((conflict) => conflict.columns(['tournament', 'match']).doUpdateSet({ teams, url }))
      : this.db.deleteFrom('voice_links').where((where) => where.and(key));
    await change.execute();
    return true;
  }

  private async voiceLink({ row }: TournamentContext, match: Match): Promise<string | null> {
    const key = { tournament: row.id, match: match.number, teams: teamsKey(match) };
    const link = await this.db
      .selectFrom('voice_links')
      .select('url')
      .where((where) => where.and(key))
      .executeTakeFirst();
    return link?.url ?? null;
  }

  private async notes(league: string, { corrections }: Match): Promise<(id: string) => CorrectionNote> {
    const ids = corrections.map(({ note }) => note);
    if (ids.length === 0) return (id) => ({ id, reason: '', by: null });
    const notes = await this.db.selectFrom('correction_notes').selectAll().where('id', 'in', ids).execute();
    const nameOf = await this.queries.execute(new GetNames(notes.flatMap(({ author }) => author ?? [])));
    const redact = await this.hidden.redactorFor({ league });
    return (id) => {
      const { text, author } = notes.find((note) => note.id === id) ?? {};
      const { note = '', noteHidden } = redact.note(text);
      return { id, reason: note, noteHidden, by: author ? { id: author, name: nameOf(author) } : null };
    };
  }
}
