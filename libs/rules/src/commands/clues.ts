import { message, MODE_INFO, type ClueCount, type Judgement } from '@tradecraft/contracts';
import { foldWord } from '@tradecraft/words';
import { hasOwnModerator, moderates } from '../authority';
import { deadlineFor, inSeconds, liveQuestion } from '../clock';
import { accept, refuse, type CommandOf, type Context, type GameDecision } from '../decision';
import type { Fact, PendingQuestion } from '../events';
import { storedFinding } from '../findings';
import { otherTeam, seatOf, type Playing } from '../game';
import type { Annotation } from '../secrets';
import { barWhileStopped, onMove, type PlayingState } from './guards';

const UNJUDGED: Judgement = { verdict: 'valid', findings: [] };

interface Offer extends Annotation {
  giver: string | null;
  word: string;
  count: ClueCount;
}

function clueGiven({ turn, rules }: Playing, offer: Offer, now: number): Fact[] {
  const { giver, word, count, allowed } = offer;
  const guessFrom = rules.guessDelaySeconds > 0 ? inSeconds(now, rules.guessDelaySeconds) : undefined;
  const deadline = deadlineFor(rules, 'guess', guessFrom ?? now);
  const given: Fact = { type: 'clue-given', team: turn.team, giver, word, count, deadline, guessFrom };

  const targets = offer.targets?.length ? [...new Set(offer.targets)] : undefined;
  const findings = offer.findings?.length ? offer.findings : undefined;
  if (!targets && !findings && !allowed) return [given];
  return [given, { type: 'clue-annotated', clue: turn.number, targets, findings, allowed }];
}

const someoneCanAnswer = (game: Playing) => MODE_INFO[game.mode].competitive || hasOwnModerator(game);

function ask(
  game: Playing,
  question: Omit<PendingQuestion, 'team' | 'asker' | 'deadline'>,
  context: Context,
) {
  const deadline = inSeconds(context.now, game.rules.caseSeconds);
  return accept({
    type: 'question-asked',
    question: { ...question, team: game.turn.team, asker: context.actor.id, deadline },
  });
}

export function giveClue(
  { game, secrets }: PlayingState,
  clue: CommandOf<'give-clue'>,
  context: Context,
): GameDecision {
  return onMove(game, { turn: clue.turn, phases: ['clue'] }, context, ({ person }) => {
    const { word, count, targets } = clue;
    if (targets?.some((card) => card >= game.cards.length)) return refuse('no-such-card');

    const { verdict, findings: found } = game.rules.referee === 'off' ? UNJUDGED : context.judge(word);
    const findings = found.map(storedFinding);
    const offer = { giver: person, word, count, targets, findings };
    const answer = secrets.answers.findLast((answered) => foldWord(answered.word) === foldWord(word));
    if (answer?.allowed) return accept(...clueGiven(game, { ...offer, allowed: true }, context.now));

    if (verdict === 'invalid') {
      return refuse('invalid-clue', findings.find((finding) => finding.verdict === 'invalid')?.message);
    }
    if (verdict === 'doubtful' && game.rules.referee === 'strict' && someoneCanAnswer(game)) {
      if (answer) return refuse('invalid-clue', message('refusal.games.clueTurnedDown'));
      return ask(game, { word, count, targets, findings, held: true }, context);
    }
    return accept(...clueGiven(game, offer, context.now));
  });
}

export function askFirst(
  { game }: PlayingState,
  { turn, word }: CommandOf<'ask-first'>,
  context: Context,
): GameDecision {
  return onMove(game, { turn, phases: ['clue'] }, context, () => {
    if (!someoneCanAnswer(game)) return refuse('nobody-to-ask');
    return ask(
      game,
      { word, findings: context.judge(word).findings.map(storedFinding), held: false },
      context,
    );
  });
}

export function withdrawQuestion(
  state: PlayingState,
  { turn }: CommandOf<'withdraw-question'>,
  context: Context,
) {
  return onMove(state.game, { turn, phases: ['clue'] }, context, () =>
    state.secrets.question ? accept({ type: 'question-withdrawn' }) : refuse('no-question'),
  );
}

/** Gives a held clue to the table. Without approval it can still be challenged. */
export function release(game: Playing, question: PendingQuestion, now: number, allowed?: true): Fact[] {
  const { asker, word, count, targets, findings } = question;
  return count === undefined
    ? []
    : clueGiven(game, { giver: asker, word, count, targets, findings, allowed }, now);
}

export function answered(game: Playing, question: PendingQuestion, allowed: boolean, now: number): Fact[] {
  const answer: Fact = { type: 'question-answered', word: question.word, allowed };
  return allowed ? [answer, ...release(game, question, now, true)] : [answer];
}

export function answerQuestion(
  state: PlayingState,
  reply: CommandOf<'answer-question'>,
  { actor, now }: Context,
) {
  const { game } = state;
  const seat = seatOf(game, actor.id);
  const opposes = seat?.role === 'spymaster' && seat.team === otherTeam(game.turn.team);
  // Rights come first, so that nobody else learns from a refusal whether a question is waiting.
  if (!opposes && !moderates(game, actor)) return refuse('not-your-role');
  if (reply.turn !== game.turn.number) return refuse('stale-turn');

  const question = liveQuestion(state);
  if (!question || (reply.word ?? question.word) !== question.word) {
    return barWhileStopped(game) ?? refuse('no-question');
  }
  return accept(...answered(game, question, reply.allow, now));
}
