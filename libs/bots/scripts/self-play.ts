// Bots at a table in memory, under the real rules and the real referee. For the benchmark and the tests.
import { CASUAL_RULES, MODE_INFO, type Mode } from '@tradecraft/contracts';
import { builtInPack, packGlossary } from '@tradecraft/packs';
import { createReferee } from '@tradecraft/referee';
import {
  dealKey,
  decide,
  evolve,
  fold,
  uncoveredCards,
  type Command,
  type GameEvent,
  type GameState,
} from '@tradecraft/rules';
import { seededRandom, shuffle, type Random } from '@tradecraft/words';
import { nextBotTurn, seatView, type Bot, type Situation } from '../src';

export const referee = createReferee({ glossary: packGlossary(), dictionaryFolders: [] });

interface Options {
  mode: Mode;
  seed: number;
  words?: string[];
}

/** Each seat's id is its place, such as `red spymaster`. */
export class BotTable {
  state: GameState;
  readonly events: GameEvent[];
  /** Milliseconds that the game would have taken so far at the bots' own pace. */
  elapsed = 0;
  private readonly random: Random;

  constructor({ mode, seed, words }: Options) {
    const { places, cards: size, defaultPack } = MODE_INFO[mode];
    this.random = seededRandom(seed);
    const pack = { ids: [defaultPack], name: defaultPack, language: 'en' };
    const setup = { id: `game ${seed}`, mode, rules: CASUAL_RULES, pack };
    const seats = places.map((place) => ({
      ...place,
      person: [place.team, place.role].filter(Boolean).join(' '),
      bot: true as const,
    }));
    this.events = [{ type: 'game-created', setup, seats, at: 0, by: 'host' }];
    this.state = fold(this.events);

    const pile =
      words?.map((word) => ({ word })) ?? shuffle(builtInPack(defaultPack)?.cards ?? [], this.random);
    const deal = { cards: pile.slice(0, size), ...dealKey(mode, this.random), salt: '', commitment: '' };
    this.send('host', { type: 'start', deal });
  }

  get board(): string[] {
    const { game } = this.state;
    return uncoveredCards(game).map((card) => game.cards[card]?.word ?? '');
  }

  send(person: string, command: Command): void {
    const decision = decide(this.state, command, {
      actor: { id: person },
      now: this.elapsed,
      random: this.random,
      newId: () => 'new',
      judge: (clue) => referee.check({ clue, board: this.board }),
    });
    if ('refusal' in decision) throw new Error(`${JSON.stringify(command)}: ${decision.refusal.code}`);
    this.events.push(...decision.events);
    this.state = decision.events.reduce(evolve, this.state);
  }

  next(): Situation | undefined {
    const turn = nextBotTurn(this.state);
    if (!turn) return undefined;
    this.elapsed = Math.max(this.elapsed, turn.dueAt);
    return { ...turn, view: seatView(this.state, turn.person) };
  }

  /** Plays until the game is over, or waits for something that no bot owes. */
  play(move: Bot['move'], { moves = Infinity } = {}): this {
    for (let made = 0; made < moves; made++) {
      const next = this.next();
      if (!next) break;
      const order = move(next);
      if (!order) throw new Error(`${next.person} found no move for its ${next.task}`);
      this.send(next.person, order);
    }
    return this;
  }
}
