import { type GameView, isCorrespondence } from '@tradecraft/contracts';
import { waitsIn } from '../../awaited';
import { nextDeadline } from '../../clock';
import { SYSTEM, type Actor, type Command } from '../../decision';
import type { GameEvent } from '../../events';
import { seatOf, uncoveredCards } from '../../game';
import { emptyPlaces } from '../../seating';
import { STAFF } from './acts';
import { check, type World } from './world';

interface Timed {
  deadline: number | null;
  remaining?: number;
}

const countdownsIn = ({ turn, case: open, pause, question }: GameView): (Timed | undefined)[] => [
  turn,
  open,
  pause,
  question,
];

/** The first moment that a screen is counting down to. */
export function shownDeadline(view: GameView): number | null {
  const running = countdownsIn(view).map(
    (timed) => (timed?.remaining === undefined && timed?.deadline) || Infinity,
  );
  const earliest = Math.min(...running);
  return earliest === Infinity ? null : earliest;
}

/** What each countdown reads, running or stopped. */
export function timeLeft(view: GameView, now: number): (number | undefined)[] {
  const { turn, case: open, question } = view;
  return [turn, open, question].map(
    (timed) => timed?.remaining ?? (timed?.deadline ? timed.deadline - now : undefined),
  );
}

export function checkNoTimeLost(
  before: (number | undefined)[],
  after: (number | undefined)[],
  cause: string,
): void {
  const isKept = before.every((left, index) => left === undefined || (after[index] ?? left) === left);
  check(isKept, `${cause} changes what is left on a countdown`);
}

export function checkDeadlines(world: World, view: GameView): void {
  const { turn, case: open, pause, question } = view;
  check(
    shownDeadline(view) === nextDeadline(world.state),
    'the deadline shown is not the one that the server waits for',
  );
  if (isCorrespondence(view.rules)) {
    check(pause?.reason !== 'absence', 'an absence pauses a correspondence game');
    check(!turn || !!pause || shownDeadline(view) !== null, 'a correspondence game waits with no deadline');
  }
  if (pause || open) check(!turn?.deadline, 'the clock runs while play is stopped');
  if (pause && open) check(open.remaining !== undefined, 'a case runs on in a pause');
  if (question && (pause || open))
    check(question.remaining !== undefined, 'a question runs on while play is stopped');
  if (question && question.remaining === undefined && turn?.deadline) {
    check(
      question.deadline <= Math.max(world.time.now, turn.deadline - 15_000),
      'a question outlasts the clue clock',
    );
  }
}

const takes = (world: World, actor: Actor, command: Command) => 'events' in world.consider(actor, command);

function canMove(world: World, { number: turn, phase }: NonNullable<GameView['turn']>, id: string): boolean {
  if (phase === 'clue') return takes(world, { id }, { type: 'give-clue', turn, word: 'fresh', count: 1 });
  const type = phase === 'cover' ? 'cover-agent' : 'guess';
  return uncoveredCards(world.state.game).some((card) => takes(world, { id }, { type, turn, card }));
}

/** Everyone who is asked to move can, and if nobody is, then a deadline runs or someone can get the game going. */
export function checkSomeoneCanAct(world: World, view: GameView): void {
  const { turn, pause } = view;
  const { game } = world.state;
  if (!turn) return;
  const mustWait = world.time.now < (turn.guessFrom ?? 0);
  for (const id of turn.actors) {
    check(
      canMove(world, turn, id) !== mustWait,
      `${id} ${mustWait ? 'guesses too early' : 'is asked to move, and cannot'}`,
    );
  }
  if (turn.actors.length > 0 || shownDeadline(view) !== null) return;

  if (pause) {
    const pauser = STAFF.find(({ id }) => id === game.pausedBy && !seatOf(game, id)) ?? {
      id: game.pausedBy ?? null,
    };
    return check(takes(world, pauser, { type: 'resume' }), 'whoever paused the game cannot resume it');
  }
  const canBeFilled = emptyPlaces(game.mode, game.seats).some((place) =>
    takes(world, { id: 'passer-by' }, { type: 'take-seat', ...place }),
  );
  check(canBeFilled, `nobody can act in this game of ${game.mode}`);
}

/** A list of turns and a reminder name those who can act, with a deadline that their table shows. */
export function checkWaits(world: World, view: GameView): void {
  const turn = view.turn?.number ?? 0;
  for (const { duty, people, deadline } of waitsIn(world.state)) {
    const shown = duty === 'challenge' ? view.case : duty === 'question' ? view.question : view.turn;
    check(deadline === shown?.deadline, `the wait for a ${duty} ends at another time than the one shown`);
    const answers: Partial<Record<typeof duty, Command[]>> = {
      challenge: [
        { type: 'concede-clue', turn },
        { type: 'rule-on-clue', turn, verdict: 'valid' },
      ],
      question: [{ type: 'answer-question', turn, allow: true }],
    };
    const commands = answers[duty];
    if (!commands) check(people.join() === view.turn?.actors.join(), 'the wrong people are awaited');
    // Staff who have claimed a case take it off the hands of a seated moderator.
    else if (!world.state.secrets.claimedBy)
      for (const id of people)
        check(
          commands.some((command) => takes(world, { id }, command)),
          `${id} cannot answer the ${duty}`,
        );
  }
}

/** When nobody has answered a question, its clue can be given exactly if the screens said that it could. */
export function checkSilenceKeptItsWord(
  world: World,
  { question, turn }: GameView,
  events: GameEvent[],
): void {
  if (!question || !turn || !events.some(({ type, by }) => type === 'question-answered' && by === null))
    return;
  const { word, allowedBySilence, held } = question;
  const [id] = turn.actors;
  if (!held && !id) return;
  const isGiven = held
    ? events.some(({ type }) => type === 'clue-given')
    : takes(world, { id: id ?? null }, { type: 'give-clue', turn: turn.number, word, count: 1 });
  check(isGiven === allowedBySilence, `silence does not do to "${word}" what was promised`);
}

/** It asks for a state, and is right to succeed when that already holds. */
const MAY_BE_SO_ALREADY: readonly Command['type'][] = [
  'take-seat',
  'claim-case',
  'release-case',
  'open-key',
  'attend-case',
];

/** Keeps its own account of what people have decided, to hold the rules to it. */
export class Minutes {
  private readonly deciders = new Set<string | null>();
  private readonly reviewers = new Set<string | null>();
  private answers = new Map<string, boolean>();

  take(world: World, actor: Actor, { type }: Command, events: GameEvent[]): void {
    check(
      events.length > 0 || actor === SYSTEM || MAY_BE_SO_ALREADY.includes(type),
      `"${type}" succeeds and does nothing`,
    );
    for (const event of events) {
      if (event.type === 'turn-started') this.answers = new Map();
      if (event.type === 'question-answered' && event.by)
        this.answers.set(event.word.toLowerCase(), event.allowed);
      if (event.type === 'clue-given') {
        const isFit =
          this.answers.get(event.word.toLowerCase()) ?? world.judge(event.word).verdict !== 'invalid';
        check(isFit, `"${event.word}" reaches the operatives`);
      }
    }
    if (type === 'decide-appeal')
      check(!this.deciders.has(actor.id), `${actor.id} hears an appeal against their own decision`);
    if (type === 'review-clue' && events.some((event) => event.type === 'result-corrected'))
      check(!this.deciders.has(actor.id), `${actor.id} changes a result after a decision of their own`);
    if (type === 'decide-appeal')
      check(!this.reviewers.has(actor.id), `${actor.id} hears an appeal after a review`);
    if (type === 'review-clue') this.reviewers.add(actor.id);
    if (type === 'rule-on-clue' || type === 'answer-question' || type === 'decide-appeal')
      this.deciders.add(actor.id);
  }
}
