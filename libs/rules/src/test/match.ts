import { CASUAL_RULES, message, MODE_INFO } from '@tradecraft/contracts';
import { seededRandom } from '@tradecraft/words';
import { audienceOf, createGame, dealKey, decide, EMPTY_STATE, evolve, SYSTEM, viewOf } from '..';

const IDENTITIES = { R: 'red', B: 'blue', G: 'agent', '.': 'bystander', X: 'assassin' };

/** R, B: a team's agent. G: a Duet agent. A dot: a bystander. X: the assassin. */
export const keyFrom = (letters) => [...letters.replaceAll(' ', '')].map((letter) => IDENTITIES[letter]);

/** Red has cards 0 to 8, blue 9 to 16; 17 to 23 are bystanders and 24 is the assassin. */
export const CLASSIC = { key: keyFrom('RRRRR RRRRB BBBBB BB... ....X') };

/** Agents on a's key: 0 to 8. On b's key: 0 to 2, 9 to 13, and 22. Both have a bystander on 14 to 20. */
export const DUET = {
  keys: { a: keyFrom('GGGGG GGGG. ..... ..... ..XXX'), b: keyFrom('GGG.. ...XG GGGG. ..... .XG.X') },
};

export const MODERATOR = { id: 'moderator', authority: 'moderator' };
export const SECOND_MODERATOR = { id: 'second moderator', authority: 'moderator' };
export const ORGANISER = { id: 'organiser', authority: 'organiser' };

const VALID = { verdict: 'valid', findings: [] };
const finding = (verdict) => ({
  verdict,
  findings: [
    {
      rule: 'form',
      verdict,
      card: 0,
      reason: 'WORD0 is on the table.',
      message: message('finding.onTable', { word: 'WORD0' }),
    },
  ],
});
const JUDGEMENTS = { doubtful: finding('doubtful'), invalid: finding('invalid') };

/** A game to play in a test. People are named after their seats, and the clues "doubtful" and "invalid" are judged so. */
export class Match {
  state = EMPTY_STATE;
  events = [];
  now = 1_000_000;
  gone = [];
  deal;
  random;

  constructor({ mode = 'classic', rules = {}, key, first, fixture, seated = true, seed = 1 } = {}) {
    this.random = seededRandom(seed);
    const dealt = dealKey(mode, this.random, first ?? MODE_INFO[mode].teams[0]);
    const cards = Array.from({ length: MODE_INFO[mode].cards }, (_, card) => ({ word: `word${card}` }));
    const usual = cards.length === 25 ? (mode === 'duet' ? DUET : CLASSIC) : dealt.key;
    this.deal = { cards, key: key ?? usual, first: dealt.first, salt: 'salt', commitment: 'hash' };

    const pack = { ids: ['english'], name: 'English', language: 'en' };
    const setup = { id: 'game', mode, rules: { ...CASUAL_RULES, ...rules }, pack, fixture };
    const seats = seated ? MODE_INFO[mode].places.map((place) => ({ ...place, person: nameOf(place) })) : [];
    this.record(createGame({ setup, seats }, { at: this.now, by: 'creator' }).events);
  }

  get game() {
    return this.state.game;
  }

  /** The refusal's code, or undefined once the command has been carried out. */
  attempt(who, type, fields = {}) {
    const command = { type, turn: this.game.turn?.number, deal: this.deal, ...fields };
    const decision = decide(this.state, command, {
      actor: actorOf(who),
      now: this.now,
      gone: this.gone,
      random: this.random,
      newId: () => `new ${this.events.length}`,
      judge: (word) => JUDGEMENTS[word] ?? VALID,
    });
    if ('refusal' in decision) return decision.refusal.code;
    this.record(decision.events);
    return undefined;
  }

  do(who, type, fields) {
    const refusal = this.attempt(who, type, fields);
    if (refusal) throw new Error(`${type} was refused: ${refusal}`);
    return this;
  }

  start() {
    return this.do(this.game.seats[0].person, 'start');
  }

  /** These four are played by whoever is on turn. */
  clue(count = 1, word = 'ocean') {
    return this.do(this.turn.actors[0], 'give-clue', { word, count });
  }

  guess(...cards) {
    for (const card of cards) this.do(this.turn.actors[0], 'guess', { card });
    return this;
  }

  pass() {
    return this.do(this.turn.actors[0], 'pass');
  }

  cover(card) {
    return this.do(this.turn.actors[0], 'cover-agent', { card });
  }

  /** Lets time pass, and the sweep come by. */
  wait(seconds) {
    this.now += seconds * 1000;
    this.attempt(SYSTEM, 'expire');
    return this;
  }

  view(who = 'onlooker') {
    return viewOf(this.state, audienceOf(this.state, actorOf(who)), (person) => person);
  }

  get turn() {
    return this.view().turn;
  }

  get secondsLeft() {
    return (this.turn.deadline - this.now) / 1000;
  }

  record(events) {
    // As the log would give them back.
    const stored = JSON.parse(JSON.stringify(events));
    this.events.push(...stored);
    this.state = stored.reduce(evolve, this.state);
  }
}

const nameOf = ({ team, role }) => [team, role].filter(Boolean).join(' ');
const actorOf = (who) => (typeof who === 'string' ? { id: who } : who);

export const started = (options) => new Match(options).start();

export const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
