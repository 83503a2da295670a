import { Injectable } from '@nestjs/common';
import { message, type NightCommand } from '@tradecraft/contracts';
import { forbidden } from '../platform/refusal';
import type { Viewer } from '../platform/viewer';
import { Box } from './box';
import { Door } from './door';
import { Hosting } from './hosting';
import { Keeper } from './keeper';
import type { Night } from './night';
import { isHost, Nights } from './nights';
import { Rounds } from './rounds';
import { NightTeams } from './teams';

/** The two commands about a table check for themselves that their sender sits at it. */
function isPlayersOwn({ people }: Night, { id }: Viewer, command: NightCommand): boolean {
  if (command.type === 'call-host' && people.get(id)?.presence === 'removed') return false;
  return 'game' in command || ('person' in command && command.person === id);
}

@Injectable()
export class NightCommands {
  constructor(
    private readonly box: Box,
    private readonly door: Door,
    private readonly hosting: Hosting,
    private readonly keeper: Keeper,
    private readonly nights: Nights,
    private readonly rounds: Rounds,
    private readonly teams: NightTeams,
  ) {}

  async send(id: string, viewer: Viewer, command: NightCommand): Promise<void> {
    const night = await this.nights.open(id, viewer);
    if (!isHost(night, viewer) && !isPlayersOwn(night, viewer, command))
      throw forbidden(message('refusal.nights.notHost'));
    await this.carryOut(night, viewer, command);
    await this.keeper.tend(id);
  }

  private carryOut(night: Night, viewer: Viewer, command: NightCommand): Promise<unknown> {
    const actor = viewer.id;
    switch (command.type) {
      case 'set-presence':
        return this.door.setPresence(night, viewer, command.person, command.presence);
      case 'add-person':
        return this.door.addWithoutPhone(night, command.name);
      case 'call-host':
        return this.box.call(night, command.person, command.calling);
      case 'report':
        return this.box.report(night, actor, command.game, command.report);
      case 'type-words':
        return this.box.typeWords(night, actor, command.game, command.words);
      case 'set-result':
        return this.box.decide(night, viewer, command.match, command.report);
      case 'change-settings':
        return this.hosting.changeSettings(night, command.changes, actor);
      case 'end':
        return this.hosting.end(night, actor);
      case 'make-teams':
        return this.teams.make(night, command, actor);
      case 'swap':
        return night.row.kind === 'teams'
          ? this.teams.swap(night, command.people)
          : this.nights.send(night, { type: 'swap-people', people: command.people }, actor);
      case 'set-wish':
        return this.rounds.setWish(night, command);
      case 'draw':
        return this.rounds.draw(night, command.round, actor);
      case 'start-round':
        return this.rounds.start(night, command.round, actor);
      case 'set-table':
        return this.rounds.setTable(night, command.table, command.medium);
      case 'add-time':
        return this.rounds.moveClock(night, command.minutes);
      case 'call-time':
        return this.rounds.moveClock(night);
    }
  }
}
