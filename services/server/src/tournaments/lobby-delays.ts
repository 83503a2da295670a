import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { openGameOf } from '@tradecraft/competition';
import type { Reactor, Recorded } from '@tradecraft/event-store';
import type { GameEvent } from '@tradecraft/rules';
import { GAME } from '../games/games.messages';
import { rulesOf } from '../leagues/league-access';
import { Followers } from '../platform/followers';
import { sendIfDealt } from './send-if-dealt';
import { TournamentStreams } from './tournament-streams';

type Created = Extract<GameEvent, { type: 'game-created' }>;

/**
 * Keeps a tournament's spectator delay on its games that have not begun. It also looks at each new game, since the
 * delay can change while one is being dealt.
 */
@Injectable()
export class LobbyDelays implements Reactor<Created> {
  readonly name = 'lobby-delays';
  readonly startsAt = 'zero';
  readonly categories = [GAME];
  readonly types = ['game-created'] as const;

  constructor(
    followers: Followers,
    private readonly commands: CommandBus,
    private readonly streams: TournamentStreams,
  ) {
    followers.addReactor(this);
  }

  /** Nearly every game is dealt with the right delay. */
  async sift(batch: Recorded<Created>[]): Promise<Recorded<Created>[]> {
    const delays = new Map<string, number | undefined>();
    const wrong: Recorded<Created>[] = [];
    for (const created of batch) {
      const { fixture, rules } = created.event.setup;
      if (!fixture) continue;
      if (!delays.has(fixture.tournament))
        delays.set(fixture.tournament, await this.delayOf(fixture.tournament));
      if (delays.get(fixture.tournament) !== rules.spectatorDelaySeconds) wrong.push(created);
    }
    return wrong;
  }

  async react({ event: { setup } }: Recorded<Created>): Promise<void> {
    if (setup.fixture) await this.apply(setup.fixture.tournament, setup.id);
  }

  /** To every lobby of the tournament, or only to one. */
  async apply(id: string, only?: string): Promise<void> {
    const seconds = await this.delayOf(id);
    if (seconds === undefined) return;
    const lobbies = (await this.streams.load(id)).matches
      .flatMap((match) => openGameOf(match) ?? [])
      .filter((game) => !game.started && game.id === (only ?? game.id));
    for (const game of lobbies) await sendIfDealt(this.commands, game.id, { type: 'change-delay', seconds });
  }

  private async delayOf(id: string): Promise<number | undefined> {
    const stored = await this.streams.find(id);
    return stored && rulesOf(stored.league, stored.row.rules).spectatorDelaySeconds;
  }
}
