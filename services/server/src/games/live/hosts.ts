import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { CommandBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { TableView } from '@tradecraft/contracts';
import { expectedAt, isAdmitted, succession, type Game } from '@tradecraft/rules';
import { randomUUID } from 'node:crypto';
import { Config } from '../../platform/config';
import { Refusal } from '../../platform/refusal';
import { Signals } from '../../platform/signals';
import { Timers } from '../../platform/timers';
import { GameViews } from '../game-views';
import { GetTable, SendGameCommand } from '../games.messages';
import { LongAbsences } from './long-absences';
import { Presence } from './presence';
import { Rooms } from './rooms';

const MOST_MS_BETWEEN_ROUNDS = 5000;
const ROUNDS_IN_AN_ABSENCE = 8;

/** Goes round the casual tables that someone has open, to pass on the rights of a host who is gone and say who else is. */
@Injectable()
export class Hosts implements OnApplicationBootstrap {
  /** The games that are open on this node, each with who was last said to be gone from it. */
  private readonly told = new Map<string, string>();

  constructor(
    private readonly config: Config,
    private readonly rooms: Rooms,
    private readonly presence: Presence,
    private readonly absences: LongAbsences,
    private readonly commands: CommandBus,
    private readonly signals: Signals,
    private readonly timers: Timers,
  ) {
    presence.onChange((id) => {
      if (rooms.get(id) && !this.told.has(id)) this.told.set(id, '');
    });
  }

  onApplicationBootstrap(): void {
    const rest = Math.min(MOST_MS_BETWEEN_ROUNDS, this.absences.milliseconds / ROUNDS_IN_AN_ABSENCE);
    if (this.config.servesApi) this.timers.every('Looking for absent players', rest, () => this.goRound());
  }

  private async goRound(): Promise<void> {
    const short: Game[] = [];
    for (const id of this.told.keys()) {
      const room = this.rooms.get(id);
      if (!room) {
        this.told.delete(id);
        continue;
      }
      const { game } = room.state;
      const { connected } = this.presence.of(game.id);
      const missing = expectedAt(game).filter((person) => !connected.includes(person));
      for (const { viewer } of missing.length > 0 ? room.watchers.keys() : [])
        if (viewer && missing.includes(viewer.id)) this.absences.sight(game, viewer.id);
      if (missing.length > 0 && game.status !== 'finished') short.push(game);
      else this.tell(game, []);
    }

    const gone = await this.absences.goneFrom(short);
    for (const [index, game] of short.entries()) {
      await this.passOn(game, gone[index] ?? []);
      this.tell(game, gone[index] ?? []);
    }
  }

  private async passOn(game: Game, gone: string[]): Promise<void> {
    if (succession(game, gone).length === 0) return;
    await this.commands
      .execute(new SendGameCommand(game.id, 'system', randomUUID(), { type: 'pass-host-on' }))
      .catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
      });
  }

  private tell({ id }: Game, gone: string[]): void {
    if (gone.join() === this.told.get(id)) return;
    this.told.set(id, gone.join());
    this.signals.send('changed', `table:${id}`);
  }
}

@QueryHandler(GetTable)
export class GetTableHandler implements IQueryHandler<GetTable> {
  constructor(
    private readonly views: GameViews,
    private readonly absences: LongAbsences,
  ) {}

  async execute({ game: id, viewer }: GetTable): Promise<TableView> {
    const { game, secrets } = await this.views.present(id, viewer);
    if (!viewer || !isAdmitted(game, viewer.id)) return { invitation: null, gone: [] };
    this.absences.sight(game, viewer.id);
    const [gone = []] = await this.absences.goneFrom([game]);
    return { invitation: secrets.invitation ?? null, gone };
  }
}
