import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { GameView } from '@tradecraft/contracts';
import {
  delayedState,
  delayHistory,
  peopleIn,
  viewOf,
  type Audience,
  type Game,
  type GameEvent,
  type GameState,
  type NameOf,
} from '@tradecraft/rules';
import { publicAt } from '../access/delay';
import { audienceFor, Disclosure, isDelayedFor } from '../access/disclosure';
import { GetNames } from '../people/people.messages';
import type { Viewer } from '../platform/viewer';
import { GameStreams } from './game-streams';
import { GetGameState } from './games.messages';
import { noSuchGame } from './refusals';

/** A game as far as one viewer has reached in it, and what they may know there. */
export interface VisibleGame {
  state: GameState;
  audience: Audience;
  /** For a spectator under a delay: the events that they have reached, and when the next is due. */
  delay?: { events: readonly GameEvent[]; nextAt?: number };
}

/** Every route and socket gets to a game through here. */
@Injectable()
export class GameViews {
  constructor(
    private readonly streams: GameStreams,
    private readonly queries: QueryBus,
    private readonly disclosure: Disclosure,
  ) {}

  admit({ game }: GameState, viewer: Viewer | null): Promise<void> {
    return this.disclosure.admitToGame(game, viewer);
  }

  async open(id: string, viewer: Viewer | null): Promise<VisibleGame> {
    return this.visibleTo(await this.present(id, viewer), viewer);
  }

  /** The game as it stands, with no delay, if the viewer may know that it exists. */
  async present(id: string, viewer: Viewer | null): Promise<GameState> {
    const state = await this.queries.execute(new GetGameState(id));
    if (!state) throw noSuchGame();
    await this.admit(state, viewer);
    return state;
  }

  /** For a viewer who has been admitted. */
  async visibleTo(present: GameState, viewer: Viewer | null): Promise<VisibleGame> {
    const { game } = present;
    if (!isDelayedFor(game, viewer)) return { state: present, audience: audienceFor(present, viewer) };

    const delay = delayHistory(await this.streams.history(game.id), game, Date.now());
    const state = delayedState(delay.events, game);
    // As a visitor: a seat that they have since given up shows them nothing.
    return { state, audience: audienceFor(state, null), delay };
  }

  async historyOf({ state, delay }: VisibleGame): Promise<readonly GameEvent[]> {
    return delay?.events ?? (await this.streams.history(state.game.id));
  }

  namesFor({ game, secrets: { claimedBy } }: GameState, others: string[] = []): Promise<NameOf> {
    return this.queries.execute(
      new GetNames([...peopleIn(game), ...(claimedBy ? [claimedBy] : []), ...others]),
    );
  }

  async view(visible: VisibleGame, shown?: Game): Promise<GameView> {
    return visibleView(visible, await this.namesFor(visible.state, shown && peopleIn(shown)), shown);
  }
}

/** A delayed spectator's clocks run as the players' did, only later. */
function withLateClocks(view: GameView): GameView {
  const { turn, case: open, pause, rules } = view;
  const later = <Time extends number | null | undefined>(time: Time) =>
    (time && publicAt(time, rules)) as Time;
  return {
    ...view,
    turn: turn && { ...turn, deadline: later(turn.deadline), guessFrom: later(turn.guessFrom) },
    case: open && { ...open, openedAt: later(open.openedAt), deadline: later(open.deadline) },
    pause: pause && { ...pause, deadline: later(pause.deadline) },
  };
}

export function visibleView({ state, audience, delay }: VisibleGame, nameOf: NameOf, shown?: Game): GameView {
  const view = viewOf(state, audience, nameOf, shown);
  return delay ? { ...withLateClocks(view), delayed: true } : view;
}
