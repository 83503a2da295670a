import { message, MODE_INFO, provisionalUntil, type Result, whyMissed } from '@tradecraft/contracts';
import { authorityOf, moderates } from '../authority';
import { appealDeadline } from '../clock';
import { accept, refuse, type CommandOf, type Context, type GameDecision } from '../decision';
import type { Fact } from '../events';
import { isColour, openAppeal, otherTeam, type Clue, type Game } from '../game';
import type { GameState } from '../state';
import { standsAs } from './appeals';
import { isRecused } from './cases';

const holdsUpResult = (game: Game, clue: Clue, now: number) =>
  whyMissed(clue, game) !== undefined && now < (provisionalUntil(game) ?? 0);

/** A review changes a result only as an appeal could. `lost` is the length of the outages since the last decision. */
export function barFromResult(
  state: GameState,
  clue: Clue,
  { actor, now, lost = 0 }: Pick<Context, 'actor' | 'now'> & { lost?: number },
) {
  const { game } = state;
  if (!authorityOf(game, actor)) return refuse('not-moderator');
  if (game.rules.appealHours === null)
    return refuse('appeal-closed', message('refusal.games.review.noAppeals'));
  if (openAppeal(game)) return refuse('appeal-closed', message('refusal.games.review.appealOpen'));
  if (!holdsUpResult(game, clue, now) && now >= (appealDeadline(game, lost) ?? 0))
    return refuse('appeal-closed', message('refusal.games.review.final'));
  // One moderator may review each of a game's missed cases in turn.
  return isRecused({ ...state, game: { ...game, reviewedBy: [] } }, actor)
    ? refuse('already-ruled', message('refusal.games.review.recused'))
    : undefined;
}

function resultAfter(game: Game, { team }: Clue, { verdict, outcome }: CommandOf<'review-clue'>) {
  if (outcome === 'void') return { winner: null, reason: 'void' } satisfies Result;
  if (!MODE_INFO[game.mode].competitive || !isColour(team)) return undefined;
  return { winner: verdict === 'valid' ? team : otherTeam(team), reason: 'amended' } satisfies Result;
}

export function reviewClue(
  state: GameState,
  order: CommandOf<'review-clue'>,
  { actor, now }: Context,
): GameDecision {
  const { game, secrets } = state;
  if (!moderates(game, actor)) return refuse('not-moderator');
  if (game.status !== 'finished') return refuse('not-finished');
  const clue = game.clues.find(({ turn }) => turn === order.clue);
  if (!clue) return refuse('no-clue');
  if (clue.review) return refuse('already-reviewed');

  const { verdict, outcome = 'uphold', note, lost } = order;
  const rule = order.rule ?? clue.challenge ?? secrets.annotations[clue.turn]?.findings?.[0]?.rule;
  const reviewed = { type: 'clue-reviewed', clue: clue.turn, review: { verdict, rule }, note } satisfies Fact;
  if (outcome === 'uphold')
    return accept(holdsUpResult(game, clue, now) ? { ...reviewed, outcome } : reviewed);

  const barred = barFromResult(state, clue, { actor, now, lost });
  if (barred) return barred;
  if (verdict === 'valid' && clue.ruling?.verdict !== 'invalid')
    return refuse('bad-remedy', message('refusal.games.review.nothingWrong'));
  const result = resultAfter(game, clue, order);
  if (!result) return refuse('bad-winner');
  return standsAs(game.result, result)
    ? refuse('same-result')
    : accept({ type: 'result-corrected', result }, { ...reviewed, outcome });
}
