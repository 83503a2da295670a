import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { isCorrespondence, type Team } from '@tradecraft/contracts';
import { seatOf, type Game, type InternalOrder } from '@tradecraft/rules';
import { randomUUID } from 'node:crypto';
import { Refusal } from '../../platform/refusal';
import { Timers } from '../../platform/timers';
import { GameStreams } from '../game-streams';
import { SendGameCommand } from '../games.messages';
import { Presence } from './presence';

/** Long enough for a page to reload or a phone to change networks. */
const GRACE_MS = 5000;

/** Whether one of the team's roles has nobody connected. */
function isShort({ seats }: Game, team: Team, connected: string[]): boolean {
  const own = seats.filter((seat) => seat.team === team);
  const present = own.filter(({ person, bot }) => bot ?? connected.includes(person));
  return own.some(({ role }) => !present.some((seat) => seat.role === role));
}

/** Pauses a game when a player drops. Someone who never had a socket open, such as a program on HTTP, can't drop. */
@Injectable()
export class Absences {
  constructor(
    private readonly streams: GameStreams,
    private readonly presence: Presence,
    private readonly commands: CommandBus,
    private readonly timers: Timers,
  ) {
    presence.onChange((id, connected, before) => {
      const game = streams.peek(id)?.game;
      if (game?.status !== 'playing' || game.rules.absenceSeconds === null || isCorrespondence(game.rules))
        return;

      const dropped = before.filter((person) => !connected.includes(person));
      for (const team of new Set(dropped.flatMap((person) => seatOf(game, person)?.team ?? []))) {
        timers.after('Pausing for an absence', GRACE_MS, () => this.pauseIfShort(id, team));
      }
      const awaited = game.pause?.team;
      if (awaited && !isShort(game, awaited, connected)) {
        timers.after('Ending an absence', 0, () => this.send(id, { type: 'end-absence', team: awaited }));
      }
    });
  }

  private async pauseIfShort(id: string, team: Team): Promise<void> {
    const { game } = await this.streams.load(id);
    if (game.status !== 'playing' || !isShort(game, team, this.presence.of(id).connected)) return;
    // Refused while a case or another pause has the game stopped, so it is tried again after that.
    if (await this.send(id, { type: 'pause-for-absence', team })) return;
    this.timers.after('Pausing for an absence', GRACE_MS, () => this.pauseIfShort(id, team));
  }

  private async send(id: string, order: InternalOrder): Promise<boolean> {
    try {
      await this.commands.execute(new SendGameCommand(id, 'system', randomUUID(), order));
      return true;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  }
}
