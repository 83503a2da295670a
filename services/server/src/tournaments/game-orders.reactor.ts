import { Injectable } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import {
  type GameOutcome,
  isSide,
  matchOfGame,
  matchTitle,
  resultOf,
  type Tournament,
  type TournamentEvent,
} from '@tradecraft/competition';
import { COLOURS, message, type Result } from '@tradecraft/contracts';
import { deriveId, type Reactor, type Recorded } from '@tradecraft/event-store';
import { agentsLeft, type Game, type InternalOrder, otherTeam } from '@tradecraft/rules';
import { CreateGame, GetGameState, type NewGameOrder, SendGameCommand } from '../games/games.messages';
import { Database } from '../platform/database';
import { Followers } from '../platform/followers';
import { log } from '../platform/log';
import { Refusal } from '../platform/refusal';
import { rulesOf } from '../leagues/league-access';
import { Announcer } from './announcer';
import { TOURNAMENT, tournamentIdOf } from './tournaments.messages';
import { squadOf, Squads } from '../leagues/squads';
import { TournamentStreams } from './tournament-streams';
import type { StoredTournament } from './tournaments.tables';

const TYPES = ['game-ordered', 'game-cancelled', 'time-called', 'match-corrected'] as const;
type Order = Extract<TournamentEvent, { type: (typeof TYPES)[number] }>;

const VOID: Result = { winner: null, reason: 'void' };

const colourOf = ({ fixture }: Game, team: string | null) =>
  COLOURS.find((colour) => fixture?.squads[colour].id === team) ?? null;

/** Level on agents left, the team that started has found one more. */
function atTimeCap(game: Game): Result {
  const first = game.fixture?.first ?? 'red';
  const second = otherTeam(first);
  return { winner: agentsLeft(game, second) < agentsLeft(game, first) ? second : first, reason: 'time-cap' };
}

function calledOff(game: Game, tournament: Tournament): Result {
  const match = matchOfGame(tournament, game.id);
  const result = match && resultOf(tournament, match);
  return result?.kind.endsWith('forfeit')
    ? { winner: colourOf(game, result.winner), reason: 'forfeit' }
    : VOID;
}

const amended = (game: Game, outcome: GameOutcome | null): Result =>
  outcome?.kind === 'won' ? { winner: colourOf(game, outcome.winner), reason: 'amended' } : VOID;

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
    private readonly squads: Squads,
    private readonly streams: TournamentStreams,
    private readonly announcer: Announcer,
  ) {
    followers.addReactor(this);
  }

  async react({ stream, version, event, actor }: Recorded<Order>): Promise<void> {
    const stored = await this.streams.find(tournamentIdOf(stream));
    if (!stored || !event.gameId) return;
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

  private async deal(
    stored: StoredTournament,
    tournament: Tournament,
    { gameId: id, number, first }: Extract<Order, { type: 'game-ordered' }>,
  ): Promise<void> {
    const { league, row } = stored;
    const match = matchOfGame(tournament, id);
    if (!match || match.games.find((game) => game.id === id)?.outcome) return;
    const teams = (await this.squads.teams(league.id, [match.home, match.away].filter(isSide))).map(squadOf);
    const [red, blue] = [match.home, match.away].map((team) => teams.find((squad) => squad.id === team));
    if (!red || !blue) return;

    const squads = { red, blue };
    const series = match.games
      .map((game) => game.id)
      .filter((earlier) => earlier !== id)
      .reverse();
    const before = series[0] ? await this.game(series[0]) : undefined;
    const order: NewGameOrder = {
      id,
      creator: null,
      mode: league.mode,
      rules: rulesOf(league, row.rules),
      series,
      // The line-ups of the game before stand until a captain changes them.
      seats: before?.seats.filter(
        ({ team, person }) => (team === 'red' || team === 'blue') && squads[team].members.includes(person),
      ),
      fixture: {
        league: league.id,
        tournament: row.id,
        match: String(match.number),
        number,
        title: message('competition.title.fixture', {
          tournament: row.name,
          match: matchTitle(tournament, match),
        }),
        first: first === match.home ? 'red' : 'blue',
        squads,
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
