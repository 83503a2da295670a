import {
  type GameStory,
  type GameView,
  MARKED_SWING,
  MODE_INFO,
  type ReplayStep,
  type Team,
} from '@tradecraft/contracts';
import { t } from '../../i18n';
import { cardName, nameOf, type Tone } from '../../ui';
import { pointText, swingOf, toneOf } from '../analysis/wording';
import { clueWord } from '../games/wording';
import { agentsAmong, identityMet, isAgentOf, type Round } from './rounds';

export interface TurningPoint {
  move: number;
  tone: Tone;
  text: string;
}

/** A clue that finds this many agents is worth a look. */
const GREAT_CLUE = 3;

function greatClues(rounds: readonly Round[]): TurningPoint[] {
  return rounds.flatMap(({ clue, first }) => {
    const found = agentsAmong(clue.team, clue.guesses);
    const text = t('replay.points.greatClue', { clue: clueWord(clue).toUpperCase(), count: found });
    return found >= GREAT_CLUE ? { move: first, tone: clue.team, text } : [];
  });
}

function mishap(step: ReplayStep, before?: ReplayStep): Omit<TurningPoint, 'move'> | undefined {
  const { move, view } = step;
  if (move?.type === 'guess') {
    const identity = identityMet(step, move.card);
    const [who, card] = [nameOf(view, move.team), cardName(view.cards[move.card]).toUpperCase()];
    if (identity === 'assassin')
      return { tone: 'neutral', text: t('replay.points.assassin', { team: who, card }) };
    if (identity !== 'bystander' && !isAgentOf(move.team, identity))
      return {
        tone: identity,
        text: t('replay.points.gift', { team: who, card, other: nameOf(view, identity) }),
      };
  }
  const clue = view.clues.at(-1);
  if (move?.type === 'rule-on-clue' && move.verdict === 'invalid' && clue)
    return { tone: 'brass', text: t('replay.points.invalid', { clue: clueWord(clue).toUpperCase() }) };
  if (view.turn?.phase === 'sudden-death' && before?.view.turn?.turnsLeft)
    return { tone: 'brass', text: t('replay.points.suddenDeath') };
  return undefined;
}

const leads = ({ teams }: GameView, team: Team) => {
  const own = teams.find(({ id }) => id === team)?.agentsLeft ?? 0;
  return teams.every(({ id, agentsLeft }) => id === team || agentsLeft > own);
};

/** The move after which the winner had fewer agents left, and was never caught. */
function leadForGood(steps: readonly ReplayStep[], view: GameView): TurningPoint[] {
  const winner = view.result?.reason === 'all-agents' ? view.result.winner : null;
  if (!winner || winner === 'players' || !MODE_INFO[view.mode].competitive) return [];
  const move = steps.findLastIndex((step) => !leads(step.view, winner)) + 1;
  const team = nameOf(view, winner);
  const text = steps[move]?.view.result
    ? t('replay.points.narrowWin', { team })
    : t('replay.points.lead', { team });
  return move > 0 && move < steps.length ? [{ move, tone: winner, text }] : [];
}

/** Without the end in sight, only those that any game would have had: which turn decided it is a spoiler. */
export function analysedPoints({ turningPoints }: GameStory, steps: readonly ReplayStep[]): TurningPoint[] {
  const view = steps.at(-1)?.view;
  if (!view) return [];
  return turningPoints
    .filter(({ end, from, to }) => view.result ?? (end < steps.length && Math.abs(to - from) >= MARKED_SWING))
    .map((point) => ({
      move: point.move,
      tone: toneOf(view, point),
      text: t('analysis.point.short', { what: pointText(view, point), ...swingOf(point) }),
    }));
}

/** For a game that can't be analysed yet. */
export function turningPoints(steps: readonly ReplayStep[], rounds: readonly Round[]): TurningPoint[] {
  const view = steps.at(-1)?.view;
  if (!view) return [];
  const mishaps = steps.flatMap((step, move) => {
    const point = mishap(step, steps[move - 1]);
    return point ? { ...point, move } : [];
  });
  return [...greatClues(rounds), ...mishaps, ...leadForGood(steps, view)].sort(
    (one, other) => one.move - other.move,
  );
}
