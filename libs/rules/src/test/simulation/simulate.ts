import { type GameView, isCorrespondence, type Mode, MODES } from '@tradecraft/contracts';
import { seededRandom, type Random } from '@tradecraft/words';
import fc from 'fast-check';
import { appealDeadline } from '../../clock';
import { SYSTEM, type Actor, type Command } from '../../decision';
import { seatOf } from '../../game';
import { viewOf } from '../../views/view';
import { nextAct, rightGuess } from './acts';
import { Challenges } from './challenges';
import {
  checkDeadlines,
  checkNoTimeLost,
  checkSilenceKeptItsWord,
  checkSomeoneCanAct,
  checkWaits,
  Minutes,
  shownDeadline,
  timeLeft,
} from './invariants';
import { open, pick } from './opening';
import { Twin } from './twin';
import { check, FakeTime, World } from './world';

type Tally = Record<string, number>;

const STEPS_AFTER_THE_END = 6;

/** These may stop or restart a countdown, and must leave on it what was there. */
const COSTS_NO_TIME: readonly Command['type'][] = [
  'pause',
  'resume',
  'pause-for-absence',
  'end-absence',
  'challenge-clue',
  'stand-by-clue',
  'play-on',
  'attend-case',
  'substitute',
  'take-seat',
  'leave-seat',
];

class Run {
  readonly story: string[] = [];
  private readonly time = new FakeTime();
  private readonly world: World;
  private readonly twin: Twin;
  private readonly minutes = new Minutes();
  private readonly challenges = new Challenges();
  /** A moderator's, which has every countdown. */
  private view: GameView;

  constructor(
    mode: Mode,
    isLeague: boolean,
    random: Random,
    private readonly tally: Tally,
  ) {
    this.world = new World(this.time, random);
    open(this.world, mode, isLeague, random);
    if (isCorrespondence(this.world.state.game.rules)) tally.correspondence = (tally.correspondence ?? 0) + 1;
    this.twin = new Twin(this.world, random);
    this.view = this.look();
  }

  get isOver(): boolean {
    return this.view.status === 'finished';
  }

  step(random: Random, isLast: boolean): void {
    const { question } = this.world.state.secrets;
    const roll = random(100);
    if (roll < 3) this.outage(pick(random, [2500, 40_000, 4_000_000]));
    else if (roll < 10) this.wait((shownDeadline(this.view) ?? this.time.now + 3_000_000) - this.time.now);
    else if (roll < 22) this.wait(random(pick(random, [4000, 40_000])));
    else if (roll < 25) this.twin.askInPrivate();
    else if (roll < 30) this.guessWell(random);
    else this.act(...nextAct(this.world.state, random));
    this.sweep();
    this.twin.checkLooksTheSame(isLast || question !== this.world.state.secrets.question);
  }

  private look(): GameView {
    return viewOf(this.world.state, 'moderator', (person) => person);
  }

  private act(actor: Actor, sent: Command): void {
    const { world, time } = this;
    const { game } = world.state;
    const left = timeLeft(this.view, time.now);
    const lost = sent.type === 'file-appeal' ? time.lostSince(game.decidedAt ?? 0) : 0;
    const command = sent.type === 'file-appeal' ? { ...sent, lost } : sent;
    this.story.push(`${actor.id ?? 'the server'}: ${command.type}`);

    const decision = world.send(actor, command);
    if ('refusal' in decision) {
      const { code } = decision.refusal;
      check(code !== 'time-up', `"${command.type}" is too late before the deadline shown`);
      // The rules tell a challenger that a clue was approved.
      if (seatOf(game, actor.id)?.role !== 'operative' || code === 'clue-was-allowed') return;
      const other = this.twin.consider(actor, command);
      return check(
        'refusal' in other && other.refusal.code === code,
        `"${code}" tells an operative a secret`,
      );
    }
    if (command.type === 'file-appeal')
      check(time.now < (appealDeadline(game, lost) ?? 0), 'a late appeal is taken');

    for (const { type } of decision.events) this.tally[type] = (this.tally[type] ?? 0) + 1;
    this.minutes.take(world, actor, command, decision.events);
    checkSilenceKeptItsWord(world, this.view, decision.events);
    this.twin.follow(actor, command, decision.events);
    this.view = this.look();
    this.challenges.follow(decision.events);
    this.challenges.checkNoneIsLost(world, this.view);
    checkDeadlines(world, this.view);
    if (!world.due()) {
      checkSomeoneCanAct(world, this.view);
      checkWaits(world, this.view);
    }
    const movesOn = decision.events.some(({ type }) => type === 'clue-given' || type.endsWith('-started'));
    if (COSTS_NO_TIME.includes(command.type) && !movesOn)
      checkNoTimeLost(left, timeLeft(this.view, time.now), command.type);
  }

  /** A run of right guesses, without which few games would see a key finished. */
  private guessWell(random: Random): void {
    for (let left = 2 + random(10); left > 0; left--) {
      const { state } = this.world;
      const guess = rightGuess(state, random);
      if (guess) this.act(...guess);
      if (this.world.state === state) return;
    }
  }

  private sweep(): void {
    for (let order = this.world.due(); order; order = this.world.due()) {
      const { state } = this.world;
      this.act(SYSTEM, order);
      check(this.world.state !== state, 'nothing expires at the deadline shown');
    }
    this.twin.settle();
  }

  /** Stops a millisecond short of each deadline on the way, and then on it. */
  private wait(milliseconds: number): void {
    const { time, world } = this;
    const until = time.now + milliseconds;
    this.story.push(`${milliseconds} ms pass`);
    for (
      let shown = shownDeadline(this.view);
      shown !== null && shown <= until;
      shown = shownDeadline(this.view)
    ) {
      time.now = shown - 1;
      const early = world.consider(SYSTEM, { type: 'expire' });
      check('events' in early && early.events.length === 0, 'something expires before the deadline shown');
      time.now = shown;
      this.sweep();
    }
    time.now = until;
  }

  private outage(milliseconds: number): void {
    const { time } = this;
    const { turn, pause } = this.view;
    const left = timeLeft(this.view, time.now);
    const delay = turn?.actors.length && !pause ? (turn.guessFrom ?? 0) - time.now : 0;
    this.story.push(`an outage of ${milliseconds} ms`);
    time.goDown(milliseconds);
    const credit = this.world.due();
    check(credit?.type !== 'expire', 'something expires in an outage');
    if (credit) this.act(SYSTEM, credit);
    checkNoTimeLost(left, timeLeft(this.view, time.now), 'an outage');
    if (delay > 0) check(this.view.turn?.guessFrom === time.now + delay, 'an outage uses up the guess delay');
  }
}

/** Each step is a seed of its own, so a failure shrinks by leaving steps out. */
const seeds = fc.noBias(fc.noShrink(fc.nat()));
const upTo = (maxLength: number) => fc.array(seeds, { maxLength, size: 'max' });
const scripts = fc.record({
  mode: fc.constantFrom(...MODES),
  isLeague: fc.boolean(),
  seed: seeds,
  steps: fc.noBias(fc.oneof({ arbitrary: upTo(40), weight: 11 }, { arbitrary: upTo(200), weight: 1 })),
});

/** Plays games in every mode on a fake clock. Throws the shortest story that breaks an invariant, or counts the events. */
export function simulate({ runs, seed }: { runs: number; seed: number }): Tally {
  const tally: Tally = {};
  const holds = fc.property(scripts, ({ mode, isLeague, seed, steps }) => {
    const run = new Run(mode, isLeague, seededRandom(seed), tally);
    try {
      for (let step = 0, afterwards = 0; step < steps.length && afterwards < STEPS_AFTER_THE_END; step++) {
        run.step(seededRandom(steps[step] as number), step === steps.length - 1);
        afterwards += Number(run.isOver);
      }
    } catch (error) {
      throw new Error([...run.story, String(error)].join('\n'), { cause: error });
    }
  });
  fc.assert(holds, { seed, numRuns: runs, includeErrorInReport: true });
  return tally;
}
