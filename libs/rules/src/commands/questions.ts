import { MODE_INFO } from '@tradecraft/contracts';
import { hasOwnModerator, moderates } from '../authority';
import { inSeconds, liveQuestion } from '../clock';
import { accept, refuse, type CommandOf, type Context, type GameDecision } from '../decision';
import type { PendingQuestion } from '../events';
import { storedFinding } from '../findings';
import { holdsKey, otherTeam, seatOf, type Playing } from '../game';
import { latestAnswerTime } from '../questions';
import { onMove, type PlayingState } from './guards';

export const someoneCanAnswer = (game: Playing): boolean =>
  MODE_INFO[game.mode].competitive || hasOwnModerator(game);

export const hasTimeToAsk = (game: Playing, now: number): boolean => now < latestAnswerTime(game);

/** Only for those who may know of the question. */
export function barOverdue(state: PlayingState, now: number): GameDecision | undefined {
  return (liveQuestion(state)?.deadline ?? Infinity) <= now ? refuse('time-up') : undefined;
}

export function ask(
  game: Playing,
  question: Omit<PendingQuestion, 'team' | 'asker' | 'deadline'>,
  { actor, now }: Context,
): GameDecision {
  const deadline = Math.min(inSeconds(now, game.rules.caseSeconds), latestAnswerTime(game));
  return accept({
    type: 'question-asked',
    question: { ...question, team: game.turn.team, asker: actor.id, deadline },
  });
}

export function askFirst(
  state: PlayingState,
  { turn, word }: CommandOf<'ask-first'>,
  context: Context,
): GameDecision {
  const { game } = state;
  return onMove(game, { turn, phases: ['clue'] }, context, () => {
    if (!someoneCanAnswer(game)) return refuse('nobody-to-ask');
    if (!hasTimeToAsk(game, context.now)) return refuse('too-late-to-ask');
    const findings = context.judge(word).findings.map(storedFinding);
    return barOverdue(state, context.now) ?? ask(game, { word, findings, held: false }, context);
  });
}

/** Like an answer, it is taken while play is stopped. */
export function withdrawQuestion(
  state: PlayingState,
  { turn }: CommandOf<'withdraw-question'>,
  { actor, now }: Context,
): GameDecision {
  const { game, secrets } = state;
  const seat = seatOf(game, actor.id);
  if (!seat) return refuse('not-seated');
  if (!holdsKey(seat)) return refuse('not-your-role');
  if (turn !== game.turn.number) return refuse('stale-turn');
  if (seat.team !== game.turn.team) return refuse('not-your-turn');
  if (!secrets.question) return refuse('no-question');
  return barOverdue(state, now) ?? accept({ type: 'question-withdrawn' });
}

export function answerQuestion(
  state: PlayingState,
  reply: CommandOf<'answer-question'>,
  { actor, now }: Context,
): GameDecision {
  const { game, secrets } = state;
  const seat = seatOf(game, actor.id);
  const opposes = seat?.role === 'spymaster' && seat.team === otherTeam(game.turn.team);
  // Rights come first, so that nobody else learns from a refusal whether a question is waiting.
  if (!opposes && !moderates(game, actor)) return refuse('not-your-role');
  if (reply.turn !== game.turn.number) return refuse('stale-turn');

  const { question } = secrets;
  if (!question || (reply.word ?? question.word) !== question.word) return refuse('no-question');
  return (
    barOverdue(state, now) ?? accept({ type: 'question-answered', word: question.word, allowed: reply.allow })
  );
}
