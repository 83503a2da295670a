import { QUESTION_MARGIN_MS, type Team } from '@tradecraft/contracts';
import { foldWord, readingOf, withoutOptionalMarks } from '@tradecraft/words';
import type { PendingQuestion } from './events';
import { isPlaying, isStopped, type Game } from './game';

export interface Answer {
  team: Team;
  word: string;
  allowed: boolean;
  /** Nobody answered in time. */
  silent?: true;
  /** The cards that the referee named. */
  cards: number[];
}

export interface OpenQuestion extends PendingQuestion {
  /** What is left of its time while play is stopped. */
  remaining?: number;
  /** Outages before this moment have been credited to it. */
  countedFrom: number;
}

export const awaitsClue = (game: Game): boolean =>
  isPlaying(game) && game.turn.phase === 'clue' && !isStopped(game);

/** The clue clock can't stop for a question without telling the operatives, so the question gives way to it. */
export const latestAnswerTime = ({ turn }: Game): number => (turn?.deadline ?? Infinity) - QUESTION_MARGIN_MS;

/** Stops, restarts or shortens a question's countdown, to suit the game as it stands at that moment. */
export function keptInStep(question: OpenQuestion, game: Game, at: number): OpenQuestion {
  const { remaining } = question;
  if (!awaitsClue(game)) {
    return remaining === undefined
      ? { ...question, remaining: Math.max(0, question.deadline - at) }
      : question;
  }
  const own = remaining === undefined ? question.deadline : at + remaining;
  const deadline = Math.min(own, Math.max(at, latestAnswerTime(game)));
  const isUnchanged = remaining === undefined && deadline === question.deadline;
  return isUnchanged ? question : { ...question, deadline, remaining: undefined };
}

export const isTurnedDown = (answer: Answer | undefined): boolean =>
  answer?.allowed === false && !answer.silent;

/** For the team on turn. A clue stays turned down in later turns, until the cards that it offended are covered. */
export const standingAnswers = ({ turn, revealed }: Game, answers: Answer[]): Answer[] =>
  answers.filter(
    ({ team, allowed, cards }) =>
      team === turn?.team && (allowed || cards.length === 0 || cards.some((card) => !revealed[card])),
  );

const looseSpelling = (word: string, language: string) =>
  foldWord(withoutOptionalMarks(readingOf(word, language), language)).replace(/[\p{P}\p{Z}]/gu, '');

/** A yes covers the word in any case. A no also covers it with other accents or punctuation. Silence overrules neither. */
export function answerTo(game: Game, answers: Answer[], word: string): Answer | undefined {
  const { language } = game.pack;
  const given = standingAnswers(game, answers).filter((answer) => {
    const spell = answer.allowed ? readingOf : looseSpelling;
    return spell(answer.word, language) === spell(word, language);
  });
  return given.findLast(({ silent }) => !silent) ?? given.at(-1);
}

export function isAllowedBySilence(
  game: Game,
  answers: Answer[],
  { word, findings }: PendingQuestion,
): boolean {
  const earlier = answerTo(game, answers, word);
  if (earlier && !earlier.silent) return earlier.allowed;
  return findings.every(({ verdict }) => verdict !== 'invalid');
}
