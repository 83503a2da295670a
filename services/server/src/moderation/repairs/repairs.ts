import { Injectable } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { GAME_REFUSALS, message, type ChatLine, type RepairSheet } from '@tradecraft/contracts';
import {
  barFromPlace,
  moderates,
  peopleIn,
  seatOf,
  squadOf,
  type Game,
  type GameState,
  type Seat,
} from '@tradecraft/rules';
import { actorIn } from '../../access/disclosure';
import { HiddenText } from '../../access/hidden-text';
import { mayAllowName, Sanctions } from '../../access/sanctions';
import { RecordAudit } from '../../audit/audit.messages';
import { ReadWholeChat, SetLineHidden } from '../../chat/chat.messages';
import { GetGameState } from '../../games/games.messages';
import { DescribePeople, GetNames } from '../../people/people.messages';
import { forbidden, notFound, Refusal } from '../../platform/refusal';
import type { Viewer } from '../../platform/viewer';
import { staffRoleIn } from '../scope';
import { NoteHiding } from './note-hiding';

export function everyoneAt(game: Game, chat: ChatLine[]): string[] {
  const former = game.formerSeats.filter(({ bot }) => !bot).map(({ person }) => person);
  return [...new Set([...peopleIn(game), ...former, ...chat.map(({ author }) => author.id)])];
}

function mayReplace(state: GameState, seat: Seat, person: string): boolean {
  const { game } = state;
  const isEligible = !game.fixture || squadOf(game, person) === seat.team;
  return isEligible && !seatOf(game, person) && !barFromPlace(state, person, seat);
}

/** What a game's moderators need beside its view. */
@Injectable()
export class Repairs {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly notes: NoteHiding,
    private readonly sanctions: Sanctions,
    private readonly hidden: HiddenText,
  ) {}

  async sheet(id: string, viewer: Viewer): Promise<RepairSheet> {
    const state = await this.moderated(id, viewer);
    const role = staffRoleIn(state.game, viewer);
    const authority = role === 'organiser' || role === 'moderator' ? role : 'seat';
    const lines = await this.queries.execute(new ReadWholeChat(state.game));
    // Anyone with the link can take the moderator's seat, so it opens no team's channel.
    const chat = authority === 'seat' ? lines.filter(({ channel }) => channel === 'table') : lines;
    const people = everyoneAt(state.game, chat);
    const nameOf = await this.queries.execute(new GetNames(people));
    const facts = await this.queries.execute(new DescribePeople(people));
    const available = people.filter(
      (person) => facts.get(person)?.isPresent && !facts.get(person)?.isSuspended,
    );
    const substitutes = state.game.seats.map((seat): [string, string[]] => [
      seat.person,
      available.filter((person) => mayReplace(state, seat, person)),
    ]);
    const hidings = [...(await this.sanctions.hiddenNamesOf(people)).values()];
    return {
      authority,
      people: people.map((person) => ({ id: person, name: nameOf(person) })),
      substitutes: Object.fromEntries(substitutes),
      chat,
      notes: await this.notes.ofGame(state.game),
      hiddenNames: hidings.filter((hiding) => mayAllowName(viewer, hiding)).map(({ person }) => person),
    };
  }

  async setLineHidden(
    id: string,
    line: string,
    hidden: boolean,
    viewer: Viewer,
    note?: string,
  ): Promise<void> {
    const { game } = await this.moderated(id, viewer);
    const byStaff = staffRoleIn(game, viewer) !== undefined;
    const person = await this.commands.execute(new SetLineHidden(id, line, { hidden, byStaff }));
    if (!person) return;
    await this.commands.execute(
      new RecordAudit({
        actor: viewer.id,
        league: game.fixture?.league ?? null,
        action: hidden ? 'chat-line-hidden' : 'chat-line-restored',
        summary: hidden ? message('audit.chatLineHidden') : message('audit.chatLineRestored'),
        person,
        game: id,
        note,
      }),
    );
    this.hidden.announce();
  }

  /** Lets a game's staff act on someone who appears in it. Gives the game's league. */
  async requireStaffOver(id: string, viewer: Viewer, person: string): Promise<string | null> {
    const { game } = await this.moderated(id, viewer);
    if (!staffRoleIn(game, viewer)) throw forbidden(message('refusal.moderation.seatOnly'));
    const chat = await this.queries.execute(new ReadWholeChat(game));
    if (!everyoneAt(game, chat).includes(person)) throw notFound(message('refusal.moderation.notInGame'));
    return game.fixture?.league ?? null;
  }

  private async moderated(id: string, viewer: Viewer): Promise<GameState> {
    const state = await this.queries.execute(new GetGameState(id));
    if (state && moderates(state.game, actorIn(state.game, viewer))) return state;
    // The same for a game that doesn't exist, so that a private league's games can't be found this way.
    throw new Refusal(
      GAME_REFUSALS['not-moderator'],
      'not-moderator',
      message('refusal.games.code.not-moderator'),
    );
  }
}
