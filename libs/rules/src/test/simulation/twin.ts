import type { Identity, Key } from '@tradecraft/contracts';
import { shuffle, type Random } from '@tradecraft/words';
import type { Actor, Command } from '../../decision';
import { isPublic, type GameEvent } from '../../events';
import { isPlaying, keyOf, uncoveredCards } from '../../game';
import type { GameState } from '../../state';
import { mayMove } from '../../turns/whose-move';
import { viewOf } from '../../views/view';
import { check, World } from './world';

const seenByOperative = (state: GameState) => JSON.stringify(viewOf(state, 'public', (person) => person));

/** A game with the same public history as another, but other hidden cards and other private acts. */
export class Twin extends World {
  private readonly realKey: Key;
  /** For each card here, the card of the real game whose identity it has. */
  private readonly sources: number[];

  constructor(
    private readonly real: World,
    random: Random,
  ) {
    super(real.time, random);
    this.state = real.state;
    this.realKey = real.state.secrets.key;
    this.sources = shuffle(uncoveredCards(real.state.game), random);
    this.judge = () => ({ verdict: 'valid', findings: [] });
    this.deal();
  }

  /** Makes the same public moves as the real game just did, by the most direct way. */
  follow(actor: Actor, command: Command, events: GameEvent[]): void {
    const seen = events.filter(isPublic);
    for (const event of seen) if ('card' in event) this.agreeOn(event.card);
    if (seen.some(({ type }) => type !== 'clue-given')) {
      if (command.type === 'expire' || command.type === 'credit-outage') this.settle();
      else this.repeat(actor, command);
    }
    const clue = seen.find((event) => event.type === 'clue-given');
    if (!clue) return;
    const { word, count } = clue;
    const giver = this.clueGiver();
    // A held clue can outlast its giver's stay at the table.
    if (giver) this.repeat(giver.actor, { type: 'give-clue', turn: giver.turn, word, count });
    else this.keep([clue]);
  }

  askInPrivate(): void {
    const giver = this.clueGiver();
    if (giver) this.send(giver.actor, { type: 'ask-first', turn: giver.turn, word: 'decoy' });
  }

  /** Writing views is the dearest part of a run, so between thorough checks only the versions are compared. */
  checkLooksTheSame(isThorough: boolean): void {
    const [real, twin] = [this.real.state, this.state];
    const isAlike =
      real.game.version === twin.game.version &&
      (!isThorough || real.game.status === 'finished' || seenByOperative(real) === seenByOperative(twin));
    check(isAlike, 'an operative can tell twin games apart');
  }

  private repeat(actor: Actor, command: Command): void {
    this.settle();
    check('events' in this.send(actor, command), `only one of twin games takes "${command.type}"`);
  }

  private clueGiver() {
    const { game } = this.state;
    if (!isPlaying(game)) return undefined;
    const seat = game.seats.find((each) => mayMove(game, each));
    return seat && { actor: { id: seat.person }, turn: game.turn.number };
  }

  /** A card is given its real identity only as it is turned over. Until then nothing may depend on it. */
  private agreeOn(card: number): void {
    const { sources } = this;
    sources[sources.indexOf(card)] = sources[card] as number;
    sources[card] = card;
    this.deal();
    // When the clock covers a card at random, it takes the same one.
    this.random = () => {
      const key = keyOf(this.state.secrets.key, 'red');
      return uncoveredCards(this.state.game)
        .filter((other) => key[other] === key[card])
        .indexOf(card);
    };
  }

  private deal(): void {
    const moved = (key: Identity[] = []) => this.sources.map((source) => key[source] as Identity);
    const { key, keys } = this.realKey;
    const dealt = keys ? { keys: { a: moved(keys.a), b: moved(keys.b) } } : { key: moved(key) };
    this.state = { ...this.state, secrets: { ...this.state.secrets, key: dealt } };
  }
}
