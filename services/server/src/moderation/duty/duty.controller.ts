import { Controller } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { message, MODERATION_LIMITS } from '@tradecraft/contracts';
import { Disclosure } from '../../access/disclosure';
import { GetGame } from '../../games/games.messages';
import { Database } from '../../platform/database';
import { forbidden, Refusal } from '../../platform/refusal';
import { type Call, Route } from '../../platform/route';
import type { Viewer } from '../../platform/viewer';
import { matchIn } from '../../tournaments/matches';
import { isPlayedBy } from '../../tournaments/sheets/sheet-match';
import { TournamentAccess } from '../../tournaments/tournament-access';
import { requireStaff } from '../scope';
import { Duties } from './duties';

type OfMatch<Method extends 'GET' | 'PUT' | 'DELETE'> =
  Call<`${Method} /duty/tournaments/:id/matches/:match`>;

@Controller()
export class DutyController {
  constructor(
    private readonly db: Database,
    private readonly queries: QueryBus,
    private readonly disclosure: Disclosure,
    private readonly tournaments: TournamentAccess,
    private readonly duties: Duties,
  ) {}

  @Route('GET /duty')
  async roster({ viewer, query: { league } }: Call<'GET /duty'>) {
    await this.disclosure.admitToLeague(league, viewer);
    return this.duties.rosterOf(league ? [league] : viewer.grants.flatMap((grant) => grant.league ?? []));
  }

  @Route('PUT /duty')
  async begin({ viewer, body: { league, hours } }: Call<'PUT /duty'>) {
    await this.disclosure.admitToLeague(league, viewer);
    requireStaff(viewer, league);
    await this.duties.begin(league, viewer.id, hours);
  }

  @Route('DELETE /duty')
  async end({ viewer, query: { league } }: Call<'DELETE /duty'>) {
    await this.duties.end(league, viewer.id);
  }

  /** It goes by the caller's own view, so it tells of no private question, and of no challenge before its time. */
  @Route('GET /games/:id/duty')
  async atTable({ viewer, params: { id } }: Call<'GET /games/:id/duty'>) {
    const { fixture, case: open, delayed } = await this.queries.execute(new GetGame(id, viewer));
    if (!fixture) return { onDuty: [] };
    const { league, tournament, match, squads } = fixture;
    const players = [...squads.red.members, ...squads.blue.members];
    const shifts = await this.duties.shifts(league, { tournament, match: Number(match) });
    const onDuty = await this.duties.named(
      shifts.filter((shift) => !players.some((player) => player.id === shift.id)),
    );
    if (!open || delayed) return { onDuty };
    const call = await this.db
      .selectFrom('case_calls')
      .select('called')
      .where((row) => row.and({ game: id, opened_at: open.openedAt }))
      .executeTakeFirst();
    return { onDuty, called: call?.called };
  }

  @Route('GET /duty/tournaments/:id/matches/:match')
  async ofMatch({ viewer, params }: OfMatch<'GET'>) {
    const { shifts, isStaff, playsInIt } = await this.match(viewer, params);
    return { onDuty: await this.duties.named(shifts), maySignUp: isStaff && !playsInIt };
  }

  @Route('PUT /duty/tournaments/:id/matches/:match')
  async signUp({ viewer, params }: OfMatch<'PUT'>) {
    const { league, ref, shifts, isOver, playsInIt } = await this.match(viewer, params);
    requireStaff(viewer, league);
    if (playsInIt) throw forbidden(message('refusal.moderation.ownMatch'));
    if (isOver) throw new Refusal(409, 'match-over', message('refusal.moderation.matchIsOver'));
    const most = MODERATION_LIMITS.moderatorsPerMatch;
    if (shifts.filter(({ id, until }) => until === null && id !== viewer.id).length >= most)
      throw new Refusal(409, 'enough-moderators', message('refusal.moderation.enoughModerators', { most }));
    await this.duties.setSignUp(league, ref, viewer.id, true);
  }

  @Route('DELETE /duty/tournaments/:id/matches/:match')
  async standDown({ viewer, params }: OfMatch<'DELETE'>) {
    const { league, ref } = await this.match(viewer, params);
    await this.duties.setSignUp(league, ref, viewer.id, false);
  }

  private async match(viewer: Viewer | null, { id, match: number }: OfMatch<'GET'>['params']) {
    const context = await this.tournaments.read(id, viewer);
    const match = matchIn(context, number);
    const plays = (person = '') => {
      const team = context.roster.places.get(person)?.id;
      return team !== undefined && isPlayedBy(match, team);
    };
    const [league, ref] = [context.league.id, { tournament: id, match: number }];
    const shifts = (await this.duties.shifts(league, ref)).filter((shift) => !plays(shift.id));
    return {
      league,
      ref,
      shifts,
      isOver: !!match.result,
      isStaff: context.you.moderator,
      playsInIt: plays(viewer?.id),
    };
  }
}
