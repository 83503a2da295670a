import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { isSide } from '@tradecraft/competition';
import { type CorrectionNote, type LeagueTeam, type MatchDetail, message } from '@tradecraft/contracts';
import { HiddenText } from '../access/hidden-text';
import { leagueRef } from '../leagues/league-access';
import { Squads } from '../leagues/squads';
import { GetNames } from '../people/people.messages';
import { Database } from '../platform/database';
import { render } from '../platform/i18n';
import { notFound } from '../platform/refusal';
import { seatsOf, type SheetMatch } from './sheets/sheet-match';
import type { Fixture } from './team-fixtures';
import type { SheetContext } from './tournament-access';
import { isInsider, matchView } from './views/match.view';
import { sentenceOf } from './views/story.view';
import { VoiceLinks } from './voice-links';

export function matchIn({ sheet }: SheetContext, number: number): SheetMatch {
  const match = sheet.matches[number - 1];
  if (!match) throw notFound(message('refusal.tournaments.noMatch', { match: number }));
  return match;
}

/** Matches with their squads and their stories. However many there are, their people and links are read together. */
@Injectable()
export class Matches {
  constructor(
    private readonly db: Database,
    private readonly queries: QueryBus,
    private readonly squads: Squads,
    private readonly hidden: HiddenText,
    private readonly voiceLinks: VoiceLinks,
  ) {}

  async details(fixtures: Fixture[]): Promise<MatchDetail[]> {
    const squads = await this.squadsIn(fixtures);
    const links = await this.voiceLinks.of(
      fixtures.filter(({ context, match }) => isInsider(context, match)),
    );
    const details: MatchDetail[] = [];
    for (const fixture of fixtures) {
      const { context, match } = fixture;
      const { league, row, sheet, you } = context;
      const noteOf = await this.notes(league.id, match);
      const story = match.story.filter(({ kind }) => kind !== 'arranging' || isInsider(context, match));
      details.push({
        ...matchView(context, match),
        league: leagueRef(league),
        tournament: { id: row.id, name: row.name },
        squads: seatsOf(match)
          .filter(isSide)
          .flatMap((team) => squads.get(team) ?? []),
        enteredGames: match.enteredGames,
        tournamentStatus: sheet.outline.status,
        corrections: match.corrections.map(({ note, at }) => ({ at, ...noteOf(note) })),
        story: story.map((step) => {
          const message = sentenceOf(context, step);
          const readyBy = step.kind === 'forfeit' ? (step.readyBy ?? undefined) : undefined;
          const note = step.note === undefined ? undefined : noteOf(step.note);
          const times = 'times' in step ? step.times : undefined;
          return { at: step.at, kind: step.kind, text: render(message), message, readyBy, times, note };
        }),
        voiceLink: links.get(fixture) ?? null,
        you,
      });
    }
    return details;
  }

  private async squadsIn(fixtures: Fixture[]): Promise<Map<string, LeagueTeam>> {
    const squads = new Map<string, LeagueTeam>();
    const leagues = new Map(fixtures.map(({ context }) => [context.league.id, context]));
    const seats = [...new Set(fixtures.flatMap(({ match }) => seatsOf(match).filter(isSide)))];
    for (const context of leagues.values()) {
      const teams = seats.flatMap((id) => context.roster.teams.get(id) ?? []);
      for (const squad of await this.squads.views(context, teams)) squads.set(squad.id, squad);
    }
    return squads;
  }

  private async notes(league: string, { corrections }: SheetMatch): Promise<(id: string) => CorrectionNote> {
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
