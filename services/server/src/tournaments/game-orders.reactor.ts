import { Injectable } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import {
  matchOfGame,
  matchTitle,
  mixesPeople,
  openGameOf,
  tablesIn,
  type Tournament,
  type TournamentEvent,
} from '@tradecraft/competition';
import { message, type Result } from '@tradecraft/contracts';
import { deriveId, type Reactor, type Recorded } from '@tradecraft/event-store';
import type { Game, InternalOrder } from '@tradecraft/rules';
import { CreateGame, GetGameState, type NewGameOrder, SendGameCommand } from '../games/games.messages';
import { Database } from '../platform/database';
import { Followers } from '../platform/followers';
import { log } from '../platform/log';
import { Refusal } from '../platform/refusal';
import { rulesOf } from '../leagues/league-access';
import { Announcer } from './announcer';
import { mixedSquads, seatsOfLineUps } from './drawn-seats';
import { amended, atTimeCap, calledOff, VOID } from './imposed-results';
import { sendIfDealt } from './send-if-dealt';
import { TOURNAMENT, tournamentIdOf } from './tournaments.messages';
import { MatchSquads } from './substitutes/match-squads';
import { TournamentStreams } from './tournament-streams';
import type { StoredTournament } from './tournaments.tables';

const TYPES = [
  'game-ordered',
  'game-cancelled',
  'time-called',
  'match-corrected',
  'line-ups-changed',
] as const;
type Order = Extract<TournamentEvent, { type: (typeof TYPES)[number] }>;

/** Carries out in the games what a tournament has decided: dealing, calling off, the time cap and corrections. */
@Injectable()
export class GameOrdersReactor implements Reactor<Order> {
  readonly name = 'tournament-games';
  readonly startsAt = 'zero';
  readonly categories = [TOURNAMENT];
  readonly types = TYPES;

  constructor(
    followers: Followers,
    private readonly db: Database,
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly squads: MatchSquads,
    private readonly streams: TournamentStreams,
    private readonly announcer: Announcer,
  ) {
    followers.addReactor(this);
  }

  /** So a round is dealt in a few commits, and not in one for each game. */
  isIndependent({ type }: Order): boolean {
    return type === 'game-ordered';
  }

  async react({ stream, version, event, actor }: Recorded<Order>): Promise<void> {
    const stored = await this.streams.find(tournamentIdOf(stream));
    if (stored && event.type === 'line-ups-changed') return this.reseat(stored, event.match);
    if (!stored || !('gameId' in event) || !event.gameId) return;
    const tournament = await this.streams.load(stored.row.id);
    if (event.type === 'game-ordered') return this.deal(stored, tournament, event);

    const game = await this.game(event.gameId);
    if (!game) return;
    // With the league's secret in it, no player can send a command with this id first.
    const commandId = deriveId(stored.league.secret, stream, String(version));
    const send = (order: InternalOrder) =>
      this.commands.execute(new SendGameCommand(game.id, 'system', commandId, order));
    const decidedBy = actor ?? undefined;
    const end = (result: Result) =>
      send({ type: 'adjudicate', result, decidedBy }).then(
        () => true,
        (error: unknown) => {
          if (error instanceof Refusal && error.code === 'not-playing') return false;
          throw error;
        },
      );

    switch (event.type) {
      case 'time-called':
        return void (await end(atTimeCap(game)));
      case 'game-cancelled':
        if (!(await end(calledOff(game, tournament))))
          await send({ type: 'correct-result', result: VOID, decidedBy });
        return;
      case 'match-corrected': {
        const note = await this.db
          .selectFrom('correction_notes')
          .select('text')
          .where('id', '=', event.note)
          .executeTakeFirst();
        return void (await send({
          type: 'correct-result',
          result: amended(game, event.outcome),
          note: note?.text,
          decidedBy,
        }));
      }
    }
  }

  private async game(id: string): Promise<Game | undefined> {
    return (await this.queries.execute(new GetGameState(id)))?.game;
  }

  /** As the line-ups stand now, so that a repeat or a late run does no harm. */
  private async reseat({ row }: StoredTournament, number: number): Promise<void> {
    const match = (await this.streams.load(row.id)).matches[number - 1];
    const game = match && openGameOf(match);
    if (game && match.lineUps)
      await sendIfDealt(this.commands, game.id, {
        type: 'assign-seats',
        seats: seatsOfLineUps(match.lineUps),
      });
  }

  private async deal(
    stored: StoredTournament,
    tournament: Tournament,
    { gameId: id, number, first }: Extract<Order, { type: 'game-ordered' }>,
  ): Promise<void> {
    const { league, row } = stored;
    const match = matchOfGame(tournament, id);
    if (!match || match.games.find((game) => game.id === id)?.outcome) return;
    const teams = mixesPeople(tournament.plan)
      ? mixedSquads(match)
      : await this.squads.of(league.id, row.id, match);
    const [red, blue] = [match.home, match.away].map((team) => teams.find((squad) => squad.id === team));
    if (!red || !blue) return;

    const squads = { red, blue };
    const series = match.games
      .map((game) => game.id)
      .filter((earlier) => earlier !== id)
      .reverse();
    const before = series[0] ? await this.game(series[0]) : undefined;
    const occasion = { tournament: row.name, match: matchTitle(tournament, match) };
    const order: NewGameOrder = {
      id,
      creator: null,
      mode: league.mode,
      rules: rulesOf(league, row.rules),
      series,
      // The line-ups of the game before stand until a captain changes them.
      seats: match.lineUps
        ? seatsOfLineUps(match.lineUps)
        : before?.seats.filter(
            ({ team, person }) =>
              (team === 'red' || team === 'blue') && squads[team].members.includes(person),
          ),
      fixture: {
        league: league.id,
        tournament: row.id,
        match: String(match.number),
        number,
        title: row.night
          ? message('competition.title.table', {
              ...occasion,
              table: tablesIn(tournament, match.round).indexOf(match) + 1,
            })
          : message('competition.title.fixture', occasion),
        first: first === match.home ? 'red' : 'blue',
        squads,
        night: row.night || undefined,
      },
    };
    await this.commands
      .execute(new CreateGame({ ...order, pack: league.pack ?? undefined }))
      .catch((err: unknown) => {
        if (!(err instanceof Refusal)) throw err;
        log.warn(
          { err, league: league.id },
          "A league's pack can't be dealt from, so its game gets the mode's own",
        );
        return this.commands.execute(new CreateGame(order));
      });
    this.announcer.announce(stored, { matches: [match], teams: [red.id, blue.id] });
  }
}
