import { CommandBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { HideName, Person } from '@tradecraft/contracts';
import { foldWord } from '@tradecraft/words';
import { ImposeName } from '../../people/people.messages';
import { Database } from '../../platform/database';
import { Refusal } from '../../platform/refusal';
import type { Viewer } from '../../platform/viewer';
import { RecordAudit, RefuseHiddenName } from '../moderation.messages';
import { Repairs } from '../repairs/repairs';
import { requireStaff } from '../scope';
import { Directory } from './directory';

const standInFor = (person: string) => `Player ${person.slice(0, 4).toUpperCase()}`;

/** Another case, accent, space or dot doesn't make it another name. */
const skeleton = (name: string) =>
  foldWord(name)
    .normalize('NFD')
    .replace(/[\p{Diacritic}\p{P}\p{Z}]/gu, '');

/** Events hold only ids, so changing a person's name changes it in every game, replay and table. */
@QueryHandler(RefuseHiddenName)
export class HiddenNames implements IQueryHandler<RefuseHiddenName> {
  constructor(
    private readonly db: Database,
    private readonly commands: CommandBus,
    private readonly directory: Directory,
    private readonly repairs: Repairs,
  ) {}

  async execute({ person, name }: RefuseHiddenName): Promise<void> {
    const hidden = await this.db
      .selectFrom('hidden_names')
      .select('name')
      .where('person', '=', person)
      .execute();
    if (hidden.some((row) => skeleton(row.name) === skeleton(name))) {
      throw new Refusal(409, 'name-hidden', 'A moderator has hidden that name. Choose a different one.');
    }
  }

  async hide(viewer: Viewer, person: string, { game, note }: HideName): Promise<Person> {
    if (!game) requireStaff(viewer, null);
    const league = game ? await this.repairs.requireStaffOver(game, viewer, person) : null;
    const { name } = await this.directory.findSubject(viewer, person);
    const standIn = { id: person, name: standInFor(person) };
    if (name === standIn.name) return standIn;

    const row = { person, name, at: Date.now() };
    await this.db
      .insertInto('hidden_names')
      .values(row)
      .onConflict((conflict) => conflict.columns(['person', 'name']).doUpdateSet(row))
      .execute();
    await this.commands.execute(new ImposeName(person, standIn.name));
    await this.commands.execute(
      new RecordAudit({
        actor: viewer.id,
        league,
        action: 'name-hidden',
        summary: 'Hid a name',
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
    await this.db
      .deleteFrom('hidden_names')
      .where('person', '=', person)
      .where('name', '=', hiddenName)
      .execute();
    await this.commands.execute(
      new RecordAudit({
        actor: viewer.id,
        league: null,
        action: 'name-restored',
        summary: 'Allowed a hidden name again',
        person,
      }),
    );
    return { id: person, name: restored };
  }
}
