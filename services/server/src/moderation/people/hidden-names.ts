import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { type HideName, type Person, message } from '@tradecraft/contracts';
import { Sanctions } from '../../access/sanctions';
import { RecordAudit } from '../../audit/audit.messages';
import { ImposeName } from '../../people/people.messages';
import type { Viewer } from '../../platform/viewer';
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
  ) {}

  async hide(viewer: Viewer, person: string, { game, note }: HideName): Promise<Person> {
    if (!game) requireStaff(viewer, null);
    const league = game ? await this.repairs.requireStaffOver(game, viewer, person) : null;
    const { name } = await this.directory.findSubject(viewer, person);
    const standIn = { id: person, name: standInFor(person) };
    if (name === standIn.name) return standIn;

    await this.sanctions.hideName(person, name);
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
    return standIn;
  }

  /** Takes back the latest hiding. A name that they have chosen since is kept. */
  async restore(viewer: Viewer, person: string): Promise<Person> {
    const { name, hiddenName } = await this.directory.findSubject(viewer, person);
    if (hiddenName === undefined) return { id: person, name };

    const restored = name === standInFor(person) ? hiddenName : name;
    await this.commands.execute(new ImposeName(person, restored));
    await this.sanctions.allowName(person, hiddenName);
    await this.commands.execute(
      new RecordAudit({
        actor: viewer.id,
        league: null,
        action: 'name-restored',
        summary: message('audit.nameRestored'),
        person,
      }),
    );
    return { id: person, name: restored };
  }
}
