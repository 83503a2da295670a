import { LIMITS } from '@tradecraft/contracts';
import { authorityOf, moderates } from './authority';
import { runningDeadline } from './clock';
import { aftermath, hasLooseEnds } from './commands/aftermath';
import { correctResult, decideAppeal, fileAppeal } from './commands/appeals';
import { assignSeats, layTable } from './commands/arranged';
import {
  answerChallenge,
  attendCase,
  challengeClue,
  claim,
  openKey,
  playOn,
  releaseClaim,
  ruleOnClue,
} from './commands/cases';
import { giveClue } from './commands/clues';
import { changeDelay, hideClue, restoreClue } from './commands/disclosure';
import { expire } from './commands/expiry';
import type { PlayingState } from './commands/guards';
import { decideAsHost } from './commands/host';
import { changeSettings, changeSquad, readyUp, rematch, setLineUp, start } from './commands/lobby';
import { mergePeople } from './commands/merge';
import { cover, guess, pass, resign, turnHourglass } from './commands/moves';
import { answerQuestion, askFirst, withdrawQuestion } from './commands/questions';
import * as repairs from './commands/repairs';
import { reviewClue } from './commands/reviews';
import { leaveSeat, shuffleTeams, takeSeat } from './commands/seats';
import { refuse, type Command, type Context, type GameDecision } from './decision';
import type { Fact, GameEvent } from './events';
import { isPlaying } from './game';
import { evolve, type GameState } from './state';

type Types = ReadonlySet<Command['type']>;

const REPAIRS: Types = new Set([
  'pause',
  'resume',
  'add-time',
  'substitute',
  'void-game',
  'award-game',
  'hide-clue',
  'restore-clue',
  'adjudicate',
  'correct-result',
]);
const TIMELESS: Types = new Set([
  'expire',
  'credit-outage',
  'adjudicate',
  'change-squad',
  'change-delay',
  'assign-seats',
  'merge-people',
  'release-claim',
]);
const PRIVATE: Types = new Set(['ask-first', 'withdraw-question', 'give-clue']);

/** The events that a command leads to, or why it is refused. */
export function decide(state: GameState, command: Command, context: Context): GameDecision<GameEvent> {
  const decision = barFromGame(state, command, context) ?? decideAtAnyTime(state, command, context);
  if ('refusal' in decision) return decision;

  const stamp = { at: context.now, by: context.actor.id };
  const stamped = (facts: Fact[]) => facts.map((fact): GameEvent => Object.assign({}, fact, stamp));
  const events = stamped(withKeyAtTheEnd(state, decision.events));
  if (!hasLooseEnds(state)) return { events };

  for (let latest = [...events], reached = state; latest.length > 0; events.push(...latest)) {
    reached = latest.reduce(evolve, reached);
    latest = stamped(aftermath(state.game, reached, context.now));
  }
  return { events };
}

function barFromGame(
  { game, secrets }: GameState,
  { type }: Command,
  { actor, now }: Context,
): GameDecision | undefined {
  if (REPAIRS.has(type) && !moderates(game, actor)) return refuse('not-moderator');
  if (!TIMELESS.has(type) && (runningDeadline(game) ?? Infinity) <= now) return refuse('time-up');

  // Private events count only against private acts, or this refusal would show an operative that they exist.
  const length = Math.max(game.version, PRIVATE.has(type) ? secrets.version : 0);
  return length >= LIMITS.eventsPerGame && !authorityOf(game, actor) ? refuse('game-too-long') : undefined;
}

/** The one way in which a key becomes public. */
function withKeyAtTheEnd({ game, secrets: { key, salt } }: GameState, facts: Fact[]): Fact[] {
  const ends = game.status === 'playing' && facts.some(({ type }) => type === 'game-ended');
  return ends ? [...facts, { type: 'key-published', key, salt }] : facts;
}

function decideAtAnyTime(state: GameState, command: Command, context: Context): GameDecision {
  switch (command.type) {
    case 'take-seat':
      return takeSeat(state, command, context);
    case 'leave-seat':
      return leaveSeat(state, context);
    case 'add-bot':
    case 'remove-player':
    case 'readmit-player':
    case 'free-seat':
    case 'make-host':
    case 'set-listed':
    case 'renew-invitation':
    case 'pass-host-on':
      return decideAsHost(state, command, context);
    case 'shuffle-teams':
      return shuffleTeams(state, context);
    case 'change-settings':
      return changeSettings(state, command, context);
    case 'start':
      return start(state, command, context);
    case 'set-line-up':
      return setLineUp(state, command, context);
    case 'change-squad':
      return changeSquad(state, command);
    case 'change-delay':
      return changeDelay(state, command);
    case 'assign-seats':
      return assignSeats(state, command);
    case 'lay-table':
      return layTable(state, command);
    case 'merge-people':
      return mergePeople(state, command);
    case 'ready':
      return readyUp(state, command, context);
    case 'rematch':
      return rematch(state, context);
    case 'claim-case':
    case 'release-case':
      return claim(state, command, context);
    case 'release-claim':
      return releaseClaim(state, command);
    case 'review-clue':
      return reviewClue(state, command, context);
    case 'file-appeal':
      return fileAppeal(state, command, context);
    case 'decide-appeal':
      return decideAppeal(state, command, context);
    case 'correct-result':
      return correctResult(state, command);
    case 'adjudicate':
      return repairs.adjudicate(state, command);
    case 'void-game':
      return repairs.voidGame(state, command, context);
    case 'award-game':
      return repairs.awardGame(state, command, context);
    case 'hide-clue':
      return hideClue(state, command);
    case 'restore-clue':
      return restoreClue(state, command, context);
    case 'credit-outage':
      return repairs.creditOutage(state, command);
    default: {
      const { game, secrets } = state;
      return isPlaying(game) ? decideInPlay({ game, secrets }, command, context) : refuse('not-playing');
    }
  }
}

type PlayCommand = Extract<
  Command,
  | { turn: number }
  | { type: 'resign' | 'open-key' | 'attend-case' | 'pause' | 'resume' | 'add-time' | 'substitute' }
  | { type: 'expire' | 'pause-for-absence' | 'end-absence' }
>;

function decideInPlay(state: PlayingState, command: PlayCommand, context: Context): GameDecision {
  switch (command.type) {
    case 'give-clue':
      return giveClue(state, command, context);
    case 'guess':
      return guess(state, command, context);
    case 'pass':
      return pass(state, command, context);
    case 'cover-agent':
    case 'decline-cover':
      return cover(state, command, context);
    case 'turn-hourglass':
      return turnHourglass(state, command, context);
    case 'resign':
      return resign(state, context);
    case 'ask-first':
      return askFirst(state, command, context);
    case 'answer-question':
      return answerQuestion(state, command, context);
    case 'withdraw-question':
      return withdrawQuestion(state, command, context);
    case 'challenge-clue':
      return challengeClue(state, command, context);
    case 'concede-clue':
    case 'stand-by-clue':
      return answerChallenge(state, command, context);
    case 'play-on':
      return playOn(state, command, context);
    case 'attend-case':
      return attendCase(state, context);
    case 'rule-on-clue':
      return ruleOnClue(state, command, context);
    case 'open-key':
      return openKey(state, context);
    case 'pause':
      return repairs.pause(state, command);
    case 'resume':
      return repairs.resume(state, context);
    case 'add-time':
      return repairs.addTime(state, command);
    case 'substitute':
      return repairs.substitute(state, command);
    case 'pause-for-absence':
      return repairs.pauseForAbsence(state, command, context);
    case 'end-absence':
      return repairs.endAbsence(state, command, context);
    case 'expire':
      return expire(state, context);
  }
}
