import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { type HideName, type Person, message } from '@tradecraft/contracts';
import { HiddenText } from '../../access/hidden-text';
import { mayAllowName, Sanctions } from '../../access/sanctions';
import { RecordAudit } from '../../audit/audit.messages';
import { ImposeName } from '../../people/people.messages';
import { forbidden } from '../../platform/refusal';
import { authorityIn, type Viewer } from '../../platform/viewer';
import { Repairs } from '../repairs/repairs';
import { requireStaff } from '../scope';
import { Directory } from './directory';

const standInFor = (person: string) => `Player ${person.slice(0, 4).toUpperCase()}`;

/** Events hold only ids, so changing a person's name changes it in every game, replay and table. */
@Injectable()
export class HiddenNames {
  constructor(
    private readonly sanctions: Sanctions,
    private readonly commands: CommandBus,
    private readonly directory: Directory,
    private readonly repairs: Repairs,
    private readonly hidden: HiddenText,
  ) {}

  async hide(viewer: Viewer, person: string, { game, note }: HideName): Promise<Person> {
    const league = await this.leagueOver(viewer, person, game);
    const { name } = await this.directory.findSubject(viewer, person);
    const standIn = { id: person, name: standInFor(person) };
    if (name === standIn.name) return standIn;

    await this.sanctions.hideName(person, name, authorityIn(viewer, null) ? null : league);
    await this.commands.execute(new ImposeName(person, standIn.name));
    await this.commands.execute(
      new RecordAudit({
        actor: viewer.id,
        league,
        action: 'name-hidden',
        summary: message('audit.nameHidden'),
        person,
        game,
        note,
      }),
    );
    this.hidden.announce();
    return standIn;
  }

  /** Takes back the latest hiding. A name that they have chosen since is kept. */
  async restore(viewer: Viewer, person: string, game?: string): Promise<Person> {
    const league = await this.leagueOver(viewer, person, game);
    const { name } = await this.directory.findSubject(viewer, person);
    const hiding = (await this.sanctions.hiddenNamesOf([person])).get(person);
    if (!hiding) return { id: person, name };
    if (!mayAllowName(viewer, hiding)) throw forbidden(message('refusal.moderation.hiddenElsewhere'));

    const restored = name === standInFor(person) ? hiding.name : name;
    await this.commands.execute(new ImposeName(person, restored));
    await this.sanctions.allowName(person, hiding.name);
    await this.commands.execute(
      new RecordAudit({
        actor: viewer.id,
        league: game ? league : hiding.league,
        action: 'name-restored',
        summary: message('audit.nameRestored'),
        person,
        game,
      }),
    );
    this.hidden.announce();
    return { id: person, name: restored };
  }

  /** Site staff act on anyone, and a league's staff on the people of one of its games. */
  private async leagueOver(viewer: Viewer, person: string, game?: string): Promise<string | null> {
    if (game) return this.repairs.requireStaffOver(game, viewer, person);
    requireStaff(viewer, null);
    return null;
  }
}
