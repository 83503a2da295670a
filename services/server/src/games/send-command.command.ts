import { CommandBus, CommandHandler, QueryBus, type ICommandHandler } from '@nestjs/cqrs';
import { changeRules, type GameOrder, type GameRefusalCode, message, MODE_INFO } from '@tradecraft/contracts';
import { deriveId } from '@tradecraft/event-store';
import {
  decide,
  hosts,
  nextTable,
  squadOf,
  watchesLate,
  type Command,
  type GameDecision,
  type Game,
  type GameEvent,
  type GameState,
} from '@tradecraft/rules';
import { randomInt } from 'node:crypto';
import { RequireAvailable } from '../people/people.messages';
import { actorIn } from './actor';
import { Bans } from './bans';
import { Clocks } from './clocks';
import { Dealer } from './dealer';
import { GameStaff } from './game-staff';
import { GameStreams } from './game-streams';
import { CreateGame, ReleaseLapsedClaim, SendGameCommand } from './games.messages';
import { HiddenCluesProjection } from './hidden-clues.projection';
import { Judge } from './judge';
import { LongAbsences } from './live/long-absences';
import { Notes } from './notes';
import { noSuchGame, refusedByRules } from './refusals';
import { broughtIn } from './seats';

const noteIdOf = ({ game, commandId }: SendGameCommand) => deriveId('note', game, commandId);

/** The commands whose outcome can depend on who is gone. */
const ABOUT_SEATS: ReadonlySet<Command['type']> = new Set([
  'leave-seat',
  'add-bot',
  'remove-player',
  'readmit-player',
  'free-seat',
  'make-host',
  'set-listed',
  'renew-invitation',
  'pass-host-on',
]);

const SEATING: ReadonlySet<Command['type']> = new Set(['set-line-up', 'ready', 'substitute']);

/** The reason for a refusal tells how the game stands now, so a delayed spectator always gets this one. */
const ONLOOKER = {
  code: 'not-seated',
  message: message('refusal.games.onlooker'),
} as const;

const HELD_BY_CLAIM: readonly GameRefusalCode[] = ['case-claimed', 'moderator-decides'];

function isOnlooker(game: Game, { sender, order }: SendGameCommand): boolean {
  const actor = actorIn(game, sender);
  const belongs = hosts(game, actor.id) || squadOf(game, actor.id) !== undefined;
  return watchesLate(game, actor) && !belongs && order.type !== 'take-seat';
}

@CommandHandler(SendGameCommand)
export class SendGameCommandHandler implements ICommandHandler<SendGameCommand> {
  constructor(
    private readonly streams: GameStreams,
    private readonly clocks: Clocks,
    private readonly dealer: Dealer,
    private readonly judge: Judge,
    private readonly staff: GameStaff,
    private readonly bans: Bans,
    private readonly notes: Notes,
    private readonly absences: LongAbsences,
    private readonly hiddenClues: HiddenCluesProjection,
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  async execute(sent: SendGameCommand): Promise<GameState> {
    const { game, sender, commandId } = sent;
    // The server's own ids are derived, and so can be foreseen. The prefix keeps a client from using one up.
    const meta =
      sender === 'system'
        ? { commandId: `system:${commandId}`, actor: null }
        : { commandId, actor: sender.id };
    const attempt = () => this.streams.execute(game, meta, (state) => this.decide(state, sent));

    let outcome = await attempt();
    if ('refusal' in outcome && outcome.refusal.code === 'time-up') {
      await this.clocks.settle(game);
      outcome = await attempt();
    }
    if ('refusal' in outcome && HELD_BY_CLAIM.includes(outcome.refusal.code)) {
      const freed = await this.commands.execute(new ReleaseLapsedClaim(outcome.state));
      if (freed !== outcome.state) outcome = await attempt();
    }
    if (sender !== 'system') this.absences.sight(outcome.state.game, sender.id);
    if ('refusal' in outcome)
      throw refusedByRules(isOnlooker(outcome.state.game, sent) ? ONLOOKER : outcome.refusal);
    if (['hide-clue', 'restore-clue'].includes(sent.order.type)) await this.hiddenClues.enforce();
    return outcome.state;
  }

  private async decide(state: GameState, sent: SendGameCommand): Promise<GameDecision<GameEvent>> {
    const { game } = state;
    if (game.version === 0) throw noSuchGame();
    if (await this.clocks.due(state)) return { refusal: { code: 'time-up' } };

    const sender = actorIn(game, sent.sender);
    const isAboutResult = game.appeals.length > 0 || sent.order.type === 'review-clue';
    const actor = isAboutResult ? await this.staff.forAppeal(state, sender) : sender;
    const precedents = 'word' in sent.order ? await this.judge.precedentsFor(game) : [];
    const [gone] = ABOUT_SEATS.has(sent.order.type) ? await this.absences.goneFrom([game]) : [];
    const decision = decide(state, await this.prepare(state, sent), {
      actor,
      now: Date.now(),
      gone: gone?.filter((person) => person !== actor.id),
      random: randomInt,
      newId: () => deriveId('made-by', game.id, sent.commandId),
      judge: (word) => this.judge.check(game, word, precedents),
    });
    if ('refusal' in decision) return decision;
    const newcomers = sent.sender === 'system' ? [] : broughtIn(game, decision.events);
    if (newcomers.length > 0) await this.queries.execute(new RequireAvailable(newcomers));
    if (game.fixture && sent.sender !== 'system' && SEATING.has(sent.order.type))
      await this.bans.refuseSeating(game, game.fixture.league, decision.events);

    // What the events point at is stored before they are, so a crash in between leaves no event dangling.
    const text = 'note' in sent.order ? sent.order.note : undefined;
    if (text) await this.notes.keep({ id: noteIdOf(sent), game: game.id, author: actor.id, text });
    for (const event of decision.events) {
      if (event.type === 'rematch-offered') await this.createSuccessor(state, event.game, actor.id);
    }
    return decision;
  }

  private async prepare(state: GameState, sent: SendGameCommand): Promise<Command> {
    const { order } = sent;
    switch (order.type) {
      case 'start':
      case 'ready':
        return { ...order, deal: await this.dealer.deal(state) };
      case 'change-settings':
        await this.dealer.checkChoice(state.game, order.pack, sent.sender);
        return { type: order.type, settings: await this.changedSettings(state.game, order) };
      case 'file-appeal':
        return { ...order, note: noteIdOf(sent), lost: await this.clocks.lostToAppeal(state.game) };
      case 'review-clue':
        return {
          ...order,
          note: order.note && noteIdOf(sent),
          lost: await this.clocks.lostToAppeal(state.game),
        };
      default:
        return 'note' in order && order.note ? { ...order, note: noteIdOf(sent) } : order;
    }
  }

  private changedSettings(game: Game, change: Extract<GameOrder, { type: 'change-settings' }>) {
    const mode = change.mode ?? game.mode;
    // A pack that somebody chose is kept. One that only came with the mode goes with it.
    const cameWithMode = game.pack.ids.join() === MODE_INFO[game.mode].defaultPack;
    const pack = change.pack ?? (cameWithMode ? MODE_INFO[mode].defaultPack : game.pack.ids);
    return this.dealer.settingsFor(mode, changeRules(game.rules, change.rules), pack, {
      preset: game.preset,
    });
  }

  private async createSuccessor(state: GameState, id: string, sender: string | null) {
    const { game } = state;
    const { mode, rules, pack, series = [] } = game;
    const gone = (await this.absences.goneBeforeRematch(game)).filter((person) => person !== sender);
    const order = {
      id,
      mode,
      rules,
      pack: pack.ids,
      series: [game.id, ...series],
      ...nextTable(state, gone),
    };
    return this.commands.execute(new CreateGame(order));
  }
}
