import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { entrantOf, mixesPeople, openGameOf } from '@tradecraft/competition';
import { type LeagueViewer, type Message, message, type TeamRef } from '@tradecraft/contracts';
import { followsLate, LONGEST_DELAY, spectatorDelay } from '../access/delay';
import { LeagueAccess, type LeagueContext, type Rank, requireRank, rulesOf } from '../leagues/league-access';
import { type Roster, Rosters } from '../leagues/rosters';
import { GetNames } from '../people/people.messages';
import { render, t } from '../platform/i18n';
import { notFound } from '../platform/refusal';
import type { Viewer } from '../platform/viewer';
import { Announcer } from './announcer';
import { Chronicles, type Reached } from './history/chronicles';
import type { Chronicle } from './history/history';
import { Holdback } from './history/holdback';
import { namesOfSides } from './mixer-names';
import type { Sheet, Written } from './sheets/sheet';
import { Sheets } from './sheets/sheets';
import { type Head, TournamentHeads } from './tournament-heads';
import type { StoredTournament } from './tournaments.tables';
import type { NamedSheet } from './views/named-sheet';

/** A tournament's sheet as far as one caller may know it, with its league and the caller's part there. */
export interface SheetContext extends LeagueContext, StoredTournament, NamedSheet {
  roster: Roster;
  delayed: boolean;
  delaySeconds: number;
}

/** The same with the state that the sheet was written from, for commands and their previews. */
export interface TournamentContext extends SheetContext, Chronicle {}

export const asSpectator = (league: LeagueContext['league']): LeagueContext => ({
  league,
  viewer: null,
  you: { organiser: false, moderator: false, team: null },
});

const leastDelay = ({ league, row }: StoredTournament) => spectatorDelay(rulesOf(league, row.rules));

/** Every route gets to a tournament through here: privacy, drafts and the spectator delay are settled once. */
@Injectable()
export class TournamentAccess {
  constructor(
    private readonly access: LeagueAccess,
    private readonly announcer: Announcer,
    private readonly chronicles: Chronicles,
    private readonly heads: TournamentHeads,
    private readonly holdback: Holdback,
    private readonly queries: QueryBus,
    private readonly rosters: Rosters,
    private readonly sheets: Sheets,
  ) {}

  async open(id: string, viewer: Viewer | null, rank?: Rank): Promise<TournamentContext> {
    const { inLeague, head } = await this.admit(id, viewer);
    if (rank) requireRank(inLeague, rank);
    return this.named(inLeague, head, await this.followed(inLeague, head));
  }

  /** For a substitute, who is one of this team on the pages of one match. */
  async openAsMember(id: string, viewer: Viewer, team: LeagueViewer['team']): Promise<TournamentContext> {
    const { inLeague, head } = await this.admit(id, viewer);
    const asMember = { ...inLeague, you: { ...inLeague.you, team } };
    return this.named(asMember, head, await this.followed(asMember, head));
  }

  async read(id: string, viewer: Viewer | null): Promise<SheetContext> {
    const { inLeague, head } = await this.admit(id, viewer);
    return this.readHead(inLeague, head);
  }

  /** What a stranger would see if the league were public. The viewer only has to be let in. */
  async readAsPublic(id: string, viewer: Viewer | null): Promise<SheetContext> {
    const { inLeague, head } = await this.admit(id, viewer);
    return this.readHead(asSpectator(inLeague.league), head);
  }

  /** A league's tournaments, oldest first: all of them, or those with these ids. */
  async readAll(inLeague: LeagueContext, ids?: readonly string[]): Promise<SheetContext[]> {
    const contexts: SheetContext[] = [];
    for (const head of await this.heads.ofLeague(inLeague.league.id))
      if (!ids || ids.includes(head.id)) contexts.push(await this.readHead(inLeague, head));
    return contexts;
  }

  private async admit(id: string, viewer: Viewer | null) {
    const head = await this.heads.find(id);
    const inLeague = head && (await this.access.admit(head.league, viewer));
    if (!inLeague) throw notFound(message('refusal.tournaments.noTournament'));
    return { inLeague, head };
  }

  private async readHead(inLeague: LeagueContext, head: Head): Promise<SheetContext> {
    return this.named(
      inLeague,
      head,
      (await this.fromRows(inLeague, head)) ?? (await this.followed(inLeague, head)),
    );
  }

  /** The rows hold no draft, and hold nothing back. A tournament that this node follows is cheaper to read from memory. */
  private async fromRows({ league, you }: LeagueContext, head: Head) {
    if (you.organiser || this.chronicles.has(head.id)) return undefined;
    if (!you.moderator && head.changed_at + LONGEST_DELAY > Date.now()) return undefined;
    const sheet = await this.sheets.atRest(head);
    const plays = sheet?.outline.entrants.some(({ id }) => id === you.team?.id) ?? false;
    const isLate = followsLate({ moderates: you.moderator, plays });
    return sheet && { sheet, delay: isLate ? leastDelay({ league, row: head }) : 0 };
  }

  private async followed({ league, you }: LeagueContext, head: Head): Promise<Written & { delay: number }> {
    const present = await this.chronicles.of(head.id, head.version);
    const plays = !!you.team && !!entrantOf(present.tournament, you.team.id);
    const { reached, delay } = followsLate({ moderates: you.moderator, plays })
      ? await this.forSpectators({ league, row: head }, present)
      : { reached: present, delay: 0 };
    return { ...(await this.sheets.current(head.id, reached, you.organiser)), delay };
  }

  private async forSpectators(stored: StoredTournament, present: Reached) {
    const least = leastDelay(stored);
    const reached = await this.chronicles.forSpectators(stored.row.id, present.version, least);
    if (reached.held && reached.held.delay > least) this.announcer.announceAt(stored, reached.held.until);

    const onAir = reached.tournament.matches.flatMap((match, index) => {
      const open = openGameOf(match)?.id;
      const hasBegun =
        open && present.tournament.matches[index]?.games.some(({ id, started }) => started && id === open);
      return hasBegun ? open : [];
    });
    return { reached, delay: await this.holdback.longest(onAir, least) };
  }

  private async namesInMixer({ outline, matches }: Sheet): Promise<(id: string) => string> {
    const nameOf = await this.queries.execute(new GetNames(outline.entrants.map(({ id }) => id)));
    let sides: Map<string, Message> | undefined;
    return (id) => {
      sides ??= namesOfSides(
        matches.map(({ facts, home, away }) => ({ round: facts.round, home: home.seat, away: away.seat })),
      );
      const side = sides.get(id);
      return side ? render(side) : nameOf(id);
    };
  }

  private async named<Known extends { sheet: Sheet; delay: number }>(
    inLeague: LeagueContext,
    row: Head,
    { delay, ...known }: Known,
  ) {
    const roster = await this.rosters.of(inLeague.league);
    const inMixer = mixesPeople(known.sheet.outline.plan) ? await this.namesInMixer(known.sheet) : undefined;
    const team = (id: string): TeamRef => ({
      id,
      name: inMixer?.(id) ?? roster.teams.get(id)?.name ?? t('competition.removedTeam'),
    });
    return { ...inLeague, ...known, row, roster, team, delayed: delay > 0, delaySeconds: delay / 1000 };
  }
}
