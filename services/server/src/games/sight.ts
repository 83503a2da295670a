import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { GameView } from '@tradecraft/contracts';
import {
  audienceOf,
  delayedState,
  delayHistory,
  moderates,
  peopleIn,
  squadOf,
  viewOf,
  watchesLate,
  type Audience,
  type Game,
  type GameEvent,
  type GameState,
  type NameOf,
} from '@tradecraft/rules';
import { GetNames } from '../people/people.messages';
import { notFound } from '../platform/refusal';
import type { Viewer } from '../platform/viewer';
import { actorIn } from './actor';
import { GameStreams } from './game-streams';
import { GetGameState, MayWatchLeague } from './games.messages';

/** A game as far as one viewer has reached in it, and what they may know there. */
export interface Glimpse {
  state: GameState;
  audience: Audience;
  /** For a spectator under a delay: the events that they have reached, and when the next is due. */
  delay?: { events: readonly GameEvent[]; nextAt?: number };
}

/** Every route and socket gets to a game through here. */
@Injectable()
export class Sight {
  constructor(
    private readonly streams: GameStreams,
    private readonly queries: QueryBus,
  ) {}

  /** A private league's game is answered like one that doesn't exist. */
  async admit({ game }: GameState, viewer: Viewer | null): Promise<void> {
    const actor = actorIn(game, viewer);
    if (game.version === 0) throw notFound('game');
    if (!game.fixture || squadOf(game, actor.id) || moderates(game, actor)) return;
    if (!(await this.queries.execute(new MayWatchLeague(game.fixture.league, viewer))))
      throw notFound('game');
  }

  async open(id: string, viewer: Viewer | null): Promise<Glimpse> {
    const state = await this.queries.execute(new GetGameState(id));
    if (!state) throw notFound('game');
    await this.admit(state, viewer);
    return this.glimpse(state, viewer);
  }

  /** For a viewer who has been admitted. */
  async glimpse(present: GameState, viewer: Viewer | null): Promise<Glimpse> {
    const { game } = present;
    const actor = actorIn(game, viewer);
    if (!watchesLate(game, actor)) return { state: present, audience: audienceOf(present, actor) };

    const delay = delayHistory(await this.streams.history(game.id), game, Date.now());
    const state = delayedState(delay.events, game);
    // As a visitor: a seat that they have since given up shows them nothing.
    return { state, audience: audienceOf(state, actorIn(game, null)), delay };
  }

  async historyOf({ state, delay }: Glimpse): Promise<readonly GameEvent[]> {
    return delay?.events ?? (await this.streams.history(state.game.id));
  }

  namesFor({ game, secrets: { claimedBy } }: GameState, others: string[] = []): Promise<NameOf> {
    return this.queries.execute(
      new GetNames([...peopleIn(game), ...(claimedBy ? [claimedBy] : []), ...others]),
    );
  }

  async view(glimpse: Glimpse, shown?: Game): Promise<GameView> {
    return render(glimpse, await this.namesFor(glimpse.state, shown && peopleIn(shown)), shown);
  }
}

/** A delayed spectator's clocks run as the players' did, only later. */
function withLateClocks(view: GameView): GameView {
  const { turn, case: open, pause, rules } = view;
  const later = <Time extends number | null | undefined>(time: Time) =>
    (time && time + rules.spectatorDelaySeconds * 1000) as Time;
  return {
    ...view,
    turn: turn && { ...turn, deadline: later(turn.deadline), guessFrom: later(turn.guessFrom) },
    case: open && { ...open, openedAt: later(open.openedAt), deadline: later(open.deadline) },
    pause: pause && { ...pause, deadline: later(pause.deadline) },
  };
}

export function render({ state, audience, delay }: Glimpse, nameOf: NameOf, shown?: Game): GameView {
  const view = viewOf(state, audience, nameOf, shown);
  return delay ? { ...withLateClocks(view), delayed: true } : view;
}
