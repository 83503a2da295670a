import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { matchOf, plays, resultOf, type Tournament } from '@tradecraft/competition';
import { arrangementTopic, message } from '@tradecraft/contracts';
import { randomUUID } from 'node:crypto';
import { Sanctions } from '../../access/sanctions';
import { announceLeague } from '../../leagues/announce';
import { isCaptainOf, requireCaptain } from '../../leagues/league-access';
import { willingSubstitutes } from '../../leagues/pool/pooled';
import { refuseWordsInPlay } from '../../leagues/quiet-in-play';
import { rosterRulesOf } from '../../leagues/roster/roster-rules';
import { squadOf, Squads } from '../../leagues/squads';
import { GetNames } from '../../people/people.messages';
import { Seats } from '../../people/people.ports';
import { Database, type Trx } from '../../platform/database';
import { Notifier } from '../../platform/notifier';
import { forbidden, notFound, Refusal } from '../../platform/refusal';
import { Signals } from '../../platform/signals';
import { TaskRunner } from '../../platform/tasks/task-runner';
import { Tasks } from '../../platform/tasks/tasks';
import { recordAttendance } from '../arranging/attendances';
import { matchIn } from '../matches';
import { seatsOf } from '../sheets/sheet-match';
import type { SheetContext } from '../tournament-access';
import { TournamentStreams } from '../tournament-streams';
import { MatchSquads } from './match-squads';
import { subjectOf, substituteNotices } from './substitute-notices';
import type { SubstituteRow } from './substitutes.tables';

type Place = Pick<SubstituteRow, 'league' | 'tournament' | 'match' | 'team'>;

declare module '../../platform/tasks/tasks' {
  interface TaskKinds {
    /** Its key is a request's id. */
    'seat-substitute': Place;
  }
}

const UNIQUE_VIOLATION = '23505';
/** Long enough for a game that was being dealt without the substitute to exist. */
const AGAIN_AFTER_MS = 3000;

const noRequest = () => notFound(message('refusal.clubs.noRequest'));
const bothSides = () => new Refusal(409, 'both-sides', message('refusal.clubs.bothSides'));

function isToBePlayed(tournament: Tournament, { match: number, team }: Place): boolean {
  const match = tournament.matches[number - 1];
  return !!match && !tournament.cancelled && plays(match, team) && !resultOf(tournament, match);
}

/** A captain borrows someone from the league's pool for one match. */
@Injectable()
export class Substitutes {
  constructor(
    runner: TaskRunner,
    private readonly db: Database,
    private readonly matchSquads: MatchSquads,
    private readonly notifier: Notifier,
    private readonly queries: QueryBus,
    private readonly sanctions: Sanctions,
    private readonly seats: Seats,
    private readonly signals: Signals,
    private readonly squads: Squads,
    private readonly streams: TournamentStreams,
    private readonly tasks: Tasks,
  ) {
    runner.handle('seat-substitute', ({ data }) => this.seat(data));
  }

  async ask(context: SheetContext, asker: string, match: number, note: string): Promise<SubstituteRow> {
    const team = seatsOf(matchIn(context, match)).find((seat) => isCaptainOf(context, seat));
    if (!team) throw forbidden(message('refusal.tournaments.notCaptainInMatch'));
    const key = { tournament: context.row.id, match, team };
    const place = { ...key, league: context.league.id };
    await this.requireToBePlayed(context, place);
    await refuseWordsInPlay(this.seats, asker, note);

    const own = this.db
      .selectFrom('substitutes')
      .selectAll()
      .where((row) => row.and(key));
    const taken = (await own.execute()).map(({ slot }) => slot);
    const most = rosterRulesOf(context.league).substitutes;
    if (taken.length >= most) {
      const problem = message('refusal.clubs.tooManySubstitutes', { most, team: context.team(team).name });
      throw new Refusal(
        409,
        'too-many-substitutes',
        most > 0 ? problem : message('refusal.clubs.noSubstitutes'),
      );
    }
    const slot = Math.max(0, ...taken) + 1;
    const row = {
      ...place,
      id: randomUUID(),
      slot,
      note,
      asked_by: asker,
      person: null,
      created_at: Date.now(),
    };
    await this.db.transaction().execute(async (trx) => {
      const insert = trx
        .insertInto('substitutes')
        .values(row)
        .onConflict((conflict) => conflict.doNothing());
      if (await insert.returning('id').executeTakeFirst()) await this.askPool(trx, context, row);
    });
    announceLeague(this.signals, place.league);
    return own.where('slot', '=', slot).executeTakeFirstOrThrow(noRequest);
  }

  /** The row's lock picks the first, and its unique index keeps one person off both sides. */
  async accept(context: SheetContext, person: string, id: string): Promise<SubstituteRow> {
    const request = await this.find(context, id);
    if (request.person === person) return request;
    await this.sanctions.refuseBanned(request.league, person);
    if (!(await willingSubstitutes(this.db, request.league).where('person', '=', person).executeTakeFirst()))
      throw forbidden(message('refusal.clubs.poolOnly'));
    const match = matchOf(await this.requireToBePlayed(context, request), request.match);
    if (((await this.matchSquads.playedFor(match)).get(person) ?? request.team) !== request.team)
      throw bothSides();

    await this.change(request, async (trx, holder) => {
      if (holder === person) return;
      if (holder) throw new Refusal(409, 'place-taken', message('refusal.clubs.placeTaken'));
      await trx.updateTable('substitutes').set({ person }).where('id', '=', id).execute();
      // The request named the match's time, so accepting it says that they can make that time.
      const { startsAt, number } = matchIn(context, request.match).facts;
      if (startsAt !== null)
        await recordAttendance(trx, {
          tournament: request.tournament,
          match: number,
          starts_at: startsAt,
          person,
          can: true,
        });
      await this.notifier.settle(trx, [subjectOf(request)]);
      await this.notifier.notify(trx, [substituteNotices(context, request).found(person)]);
    }).catch((error: Error & { code?: string }) => {
      throw error.code === UNIQUE_VIOLATION ? bothSides() : error;
    });
    return { ...request, person };
  }

  async backOut(context: SheetContext, person: string, id: string): Promise<void> {
    const request = await this.find(context, id);
    if (request.person !== person) throw forbidden(message('refusal.clubs.notTheSubstitute'));
    await this.refuseIfPlayed(request);
    await this.requireToBePlayed(context, request);
    await this.change(request, async (trx, holder) => {
      if (holder !== person) return;
      await trx.updateTable('substitutes').set({ person: null }).where('id', '=', id).execute();
      await this.notifier.notify(trx, [substituteNotices(context, request).lost(person)]);
      await this.askPool(trx, context, request);
    });
  }

  async withdraw(context: SheetContext, id: string): Promise<void> {
    const request = await this.find(context, id);
    requireCaptain(context, request.team);
    await this.refuseIfPlayed(request);
    await this.change(request, async (trx, holder) => {
      await trx.deleteFrom('substitutes').where('id', '=', id).execute();
      await this.notifier.settle(trx, [subjectOf(request)]);
      if (holder) await this.notifier.notify(trx, [substituteNotices(context, request).released(holder)]);
    });
  }

  private async askPool(trx: Trx, context: SheetContext, request: SubstituteRow): Promise<void> {
    const { league, tournament, match } = request;
    const inMatch = trx
      .selectFrom('substitutes')
      .select('person')
      .where((row) => row.and({ tournament, match }))
      .where('person', 'is not', null)
      .$narrowType<{ person: string }>();
    const pool = await willingSubstitutes(trx, league).where('person', 'not in', inMatch).execute();
    await this.notifier.notify(trx, [
      substituteNotices(context, request).wanted(pool.map(({ person }) => person)),
    ]);
  }

  /** The open game hears of it at once, and again from a task in case this node stops. */
  private async change(
    request: SubstituteRow,
    write: (trx: Trx, holder: string | null) => Promise<void>,
  ): Promise<void> {
    const { id: key, league, tournament, match, team } = request;
    const data = { league, tournament, match, team };
    await this.db.transaction().execute(async (trx) => {
      const locked = trx.selectFrom('substitutes').select('person').where('id', '=', key).forUpdate();
      await write(trx, (await locked.executeTakeFirstOrThrow(noRequest)).person);
      await this.tasks.schedule(trx, {
        kind: 'seat-substitute',
        key,
        data,
        dueAt: Date.now() + AGAIN_AFTER_MS,
      });
    });
    await this.seat(data);
    announceLeague(this.signals, league);
    this.signals.send('changed', arrangementTopic(tournament, match));
  }

  private async seat(place: Place): Promise<undefined> {
    const tournament = await this.streams.load(place.tournament);
    if (!isToBePlayed(tournament, place)) return;
    const rosters = (await this.squads.teams(place.league, [place.team])).map(squadOf);
    await this.matchSquads.send(place.tournament, matchOf(tournament, place.match), rosters);
  }

  private async requireToBePlayed(context: SheetContext, place: Place): Promise<Tournament> {
    const tournament = await this.streams.load(place.tournament);
    if (isToBePlayed(tournament, place)) return tournament;
    throw new Refusal(
      409,
      'match-over',
      message('refusal.clubs.matchOver', { team: context.team(place.team).name }),
    );
  }

  private async refuseIfPlayed({ tournament, match: number, person }: SubstituteRow): Promise<void> {
    const match = (await this.streams.load(tournament)).matches[number - 1];
    if (!person || !match || !(await this.matchSquads.playedFor(match)).has(person)) return;
    const name = (await this.queries.execute(new GetNames([person])))(person);
    throw new Refusal(409, 'has-played', message('refusal.clubs.hasPlayed', { person: name }));
  }

  private find({ row }: SheetContext, id: string): Promise<SubstituteRow> {
    return this.db
      .selectFrom('substitutes')
      .selectAll()
      .where((request) => request.and({ tournament: row.id, id }))
      .executeTakeFirstOrThrow(noRequest);
  }
}
