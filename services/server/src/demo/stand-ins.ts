import type { INestApplication } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { nextBotTurn } from '@tradecraft/bots';
import { COLOURS, type GameOrder } from '@tradecraft/contracts';
import { EventLog } from '@tradecraft/event-store';
import { otherTeam, uncoveredCards, type Game, type GameState } from '@tradecraft/rules';
import { randomUUID } from 'node:crypto';
import { MoveAsBot } from '../bots/bots.messages';
import { GAME, gameIdOf, GetGameState, KeepPresent, SendGameCommand } from '../games/games.messages';
import { ClueReferee } from '../platform/clue-referee';
import { Refusal } from '../platform/refusal';
import { Timers } from '../platform/timers';
import type { Dispute } from './disputes';

const LOOK_EVERY_MS = 250;
const DISPUTED_TURN = 3;

export interface Direction {
  hurry?: boolean;
  /** Staged in the game's third turn. */
  dispute?: Dispute;
  onCase?(game: Game): Promise<unknown> | void;
}

/** Bots that play for the demo's made-up people. A real league's games never have any. */
export class StandIns {
  /** Whom they play for, and how carelessly each guesses. */
  readonly people = new Map<string, number>();
  /** The visitor, for whom they only set a line-up. */
  visitor?: string;
  direct: (game: Game) => Direction = () => ({});
  /** The lobbies that they don't come to yet. */
  staysAway: (game: Game) => boolean = () => false;
  finished = 0;

  /** The unfinished games, and when each next needs a look. */
  private readonly due = new Map<string, number>();
  private readonly busy = new Set<string>();
  private readonly commands: CommandBus;

  constructor(private readonly app: INestApplication) {
    this.commands = app.get(CommandBus);
    const timers = app.get(Timers);
    app.get(EventLog).onAppended((streams) => {
      for (const stream of streams) if (stream.startsWith(`${GAME}:`)) this.due.set(gameIdOf(stream), 0);
    });
    timers.every("Directing the demo's bots", LOOK_EVERY_MS, () => {
      for (const [id, dueAt] of this.due) {
        if (dueAt > Date.now() || this.busy.has(id)) continue;
        this.busy.add(id);
        timers.after('Playing a demo game', 0, () => this.tend(id).finally(() => this.busy.delete(id)));
      }
    });
  }

  lookAt(game: string): void {
    this.due.set(game, 0);
  }

  private readonly isBot = ({ person }: { person: string }) =>
    this.people.has(person) && person !== this.visitor;

  /** Whatever changes the game from here on marks it as due again. */
  private async tend(id: string): Promise<void> {
    this.due.delete(id);
    let state = await this.app.get(QueryBus).execute(new GetGameState(id));
    if (state) await this.attend(state.game);
    if (state?.game.fixture && state.game.status === 'lobby') return this.prepare(state.game);

    while (state?.game.fixture) {
      const { game } = state;
      const direction = this.direct(game);
      const turn = nextBotTurn(state, { hurry: direction.hurry, isBot: this.isBot });
      if (!turn) return;
      if (turn.dueAt > Date.now()) return void (this.due.has(id) || this.due.set(id, turn.dueAt));

      const { person, task } = turn;
      const dispute = task === 'clue' && game.turn?.number === DISPUTED_TURN ? direction.dispute : undefined;
      const move = new MoveAsBot(state, { person, task, sloppiness: this.people.get(person) });
      state =
        (dispute && (await this.giveBorderlineClue(state, person, dispute))) ??
        (await this.commands.execute(move));
      if (state && dispute) await this.challenge(state.game, dispute, direction);
      if (state?.game.status === 'finished') this.finished++;
      if (dispute) return;
    }
  }

  /** They have no sockets, so the control room would call them absent. */
  private attend({ id, status, fixture }: Game): Promise<void> {
    const squads =
      status === 'finished' ? [] : COLOURS.flatMap((team) => fixture?.squads[team].members ?? []);
    return this.commands.execute(
      new KeepPresent(
        id,
        squads.filter((person) => this.isBot({ person })),
      ),
    );
  }

  /** Captains take turns as spymaster and operative, by the colour that they play. */
  private async prepare(game: Game): Promise<void> {
    if (this.staysAway(game)) return;
    for (const team of COLOURS) {
      if (game.fixture?.night) {
        const side = game.seats.filter((seat) => seat.team === team);
        // A side with a real person on it waits for them to say that it is ready.
        if (side[0] && side.every(this.isBot) && !game.ready.includes(team))
          await this.send(game, side[0].person, { type: 'ready', ready: true });
        continue;
      }
      const { captains: [captain] = [], members = [] } = game.fixture?.squads[team] ?? {};
      const mate = members.find((person) => person !== captain);
      if (!captain || !mate || !this.people.has(captain)) continue;

      if (!game.seats.some((seat) => seat.team === team)) {
        const leads = team === 'red' && captain !== this.visitor;
        const [spymaster, operative] = leads ? [captain, mate] : [mate, captain];
        const seats = [
          { person: spymaster, role: 'spymaster' as const },
          { person: operative, role: 'operative' as const },
        ];
        await this.send(game, captain, { type: 'set-line-up', team, seats });
      }
      if (captain !== this.visitor && !game.ready.includes(team))
        await this.send(game, captain, { type: 'ready', ready: true });
    }
  }

  private async giveBorderlineClue({ game, secrets }: GameState, spymaster: string, dispute: Dispute) {
    const wordOf = (card: number) => game.cards[card]?.word ?? '';
    const cards = uncoveredCards(game);
    const board = cards.map(wordOf);
    const isBorderline = (clue: string) => {
      const { verdict, findings } = this.app.get(ClueReferee).check({ clue, board });
      return verdict === 'doubtful' && findings.some(({ rule }) => rule === dispute.rule);
    };
    for (const card of cards.filter((each) => secrets.key.key?.[each] === game.turn?.team)) {
      const word = dispute.cluesFor(wordOf(card)).find(isBorderline);
      if (word)
        return this.send(game, spymaster, {
          type: 'give-clue',
          turn: DISPUTED_TURN,
          word,
          count: 1,
          targets: [card],
        });
    }
    return undefined;
  }

  private async challenge(game: Game, { rule, note }: Dispute, direction: Direction): Promise<void> {
    const rivals = otherTeam(game.turn?.team ?? 'red');
    const rival = game.seats.find(({ team, role }) => team === rivals && role === 'spymaster');
    const order = { type: 'challenge-clue', turn: DISPUTED_TURN, rule, note } as const;
    if (rival && (await this.send(game, rival.person, order))) await direction.onCase?.(game);
  }

  /** The visitor may have changed a team or a game meanwhile, so a refusal is no fault. */
  private async send({ id }: Game, person: string, order: GameOrder): Promise<GameState | undefined> {
    try {
      return await this.commands.execute(new SendGameCommand(id, { id: person }, randomUUID(), order));
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  }
}
