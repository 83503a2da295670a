import { Command, Query } from '@nestjs/cqrs';
import type {
  Deal,
  GameListQuery,
  GameOrder,
  GameRecord,
  GameSummary,
  GameView,
  Judgement,
  Message,
  Mode,
  PackChoice,
  Page,
  Replay,
  Ruleset,
  TableView,
} from '@tradecraft/contracts';
import type { Fixture, GameState, Hosting, InternalOrder, Seat } from '@tradecraft/rules';
import type { Viewer } from '../platform/viewer';
import type { Written } from '../platform/written';

/** The category of a game's stream, for followers. A stream is named `game:ID`. */
export const GAME = 'game';
export const gameIdOf = (stream: string): string => stream.slice(GAME.length + 1);

/** Who sends a command. A bot has only its id, and `'system'` is the server itself, with every right. */
export type Sender = Viewer | { id: string } | 'system';

export interface NewGameOrder {
  /** With a derived id, sending this again changes nothing. */
  id?: string;
  creator: string | null;
  mode: Mode;
  pack?: PackChoice;
  /** On top of the casual rules. */
  rules?: Partial<Ruleset>;
  deal?: Deal;
  seats?: Seat[];
  fixture?: Fixture;
  /** Earlier games, latest first, whose words the deal avoids. */
  series?: string[];
  /** Gives the game a door of its own. */
  listed?: boolean;
  /** These two come from the game before. */
  hosting?: Hosting;
  invitation?: string;
}

// A GameState holds the key. Before anything of one goes to a client, it passes through ShowGame or ShowMove.

export class CreateGame extends Command<GameState> {
  constructor(readonly order: NewGameOrder) {
    super();
  }
}

/** Resolves after the commit, or throws a Refusal. A `note` in the order is its text. */
export class SendGameCommand extends Command<GameState> {
  constructor(
    readonly game: string,
    readonly sender: Sender,
    readonly commandId: string,
    readonly order: GameOrder | InternalOrder,
  ) {
    super();
  }
}

/** Never older than an acknowledged command. Undefined for an unknown id. */
export class GetGameState extends Query<GameState | undefined> {
  constructor(readonly game: string) {
    super();
  }
}

/** As `GetGameState`, with one query for all whose rows are up to date. Unknown ids are left out. */
export class GetGameStates extends Query<GameState[]> {
  constructor(readonly games: readonly string[]) {
    super();
  }
}

/** How far the streams of these games have got. It counts private events, so it is never shown. */
export class GetGameVersions extends Query<Map<string, number>> {
  constructor(readonly games: readonly string[]) {
    super();
  }
}

/** The public's view of a game, and when the next move that its spectator delay holds back will reach them. */
export class GetLateView extends Query<{ view: GameView; nextAt?: number }> {
  constructor(readonly game: string) {
    super();
  }
}

/** The view of a state that this viewer may have, spectator delay included. */
export class ShowGame extends Query<GameView> {
  constructor(
    readonly state: GameState,
    readonly viewer: Viewer | null,
  ) {
    super();
  }
}

/** The same for the answer to a move, from the text that the game's sockets have just been sent. */
export class ShowMove extends Query<GameView | Written<GameView>> {
  constructor(
    readonly state: GameState,
    readonly viewer: Viewer,
  ) {
    super();
  }
}

abstract class GameQuery<Answer> extends Query<Answer> {
  constructor(
    readonly game: string,
    readonly viewer: Viewer | null,
  ) {
    super();
  }
}

export class GetGame extends GameQuery<GameView> {
  constructor(
    game: string,
    viewer: Viewer | null,
    readonly version?: number,
  ) {
    super(game, viewer);
  }
}

/** A visitor's view, delay included, even of a private league's game. The sender has checked that it may be shown. */
export class GetBroadcast extends Query<GameView> {
  constructor(readonly game: string) {
    super();
  }
}

export class GetTable extends GameQuery<TableView> {}
export class GetReplay extends GameQuery<Replay> {}
export class GetRecord extends GameQuery<GameRecord> {}

export class GetAppealWindow extends GameQuery<{ closesAt: number | null }> {}

/** Whether the viewer may not hear this game's appeal. */
export class IsRecused extends Query<boolean> {
  constructor(
    readonly state: GameState,
    readonly viewer: Viewer,
  ) {
    super();
  }
}

/** Why the viewer's review of the clue of that turn could not change the result, if so. */
export class WhyResultIsFixed extends Query<Message | undefined> {
  constructor(
    readonly state: GameState,
    readonly viewer: Viewer,
    readonly turn: number,
  ) {
    super();
  }
}

/** Frees a case whose holder can no longer decide it. Gives the game as it then stands. */
export class ReleaseLapsedClaim extends Command<GameState> {
  constructor(readonly state: GameState) {
    super();
  }
}

export class CheckClue extends GameQuery<Judgement> {
  constructor(
    game: string,
    viewer: Viewer,
    readonly word: string,
  ) {
    super(game, viewer);
  }
}

export class ListGames extends Query<Page<GameSummary>> {
  constructor(
    readonly viewer: Viewer | null,
    readonly query: GameListQuery,
  ) {
    super();
  }
}

/** The text of notes, by the ids that events hold. The sender has checked who may read them. */
export class GetNotes extends Query<Map<string, string>> {
  constructor(readonly game: string) {
    super();
  }
}

/** The players and squad members who have each game open, on any node. Only the api role knows. */
export class GetConnected extends Query<Map<string, string[]>> {
  constructor(readonly games: readonly string[]) {
    super();
  }
}

/** Counts these people as having the game open on this node, in place of those last named. For players with no socket. */
export class KeepPresent extends Command<void> {
  constructor(
    readonly game: string,
    readonly people: string[],
  ) {
    super();
  }
}
