import { COLOURS, MARKED_SWING, type TurningPoint } from '@tradecraft/contracts';
import type { Moment } from '@tradecraft/rules';
import { clueStepOf, foundBy, isAgentOf, seenBy, type Step, type Turn } from './turns';

type Cause = Pick<TurningPoint, 'kind' | 'move'> & Partial<TurningPoint>;

const gainOf = ({ team, from, to }: Turn) => seenBy(team, to - from);

function setback({ index, move, game }: Step): Cause | undefined {
  if (move.type === 'timeout') return { kind: 'timeout', move: index, team: move.team ?? undefined };
  if (move.type === 'rule-on-clue' && move.verdict === 'invalid')
    return { kind: 'ruling', move: index, clue: game.clues.at(-1)?.turn };
  if (move.type !== 'guess') return undefined;
  // In Duet a bystander leaves its card uncovered.
  const identity = game.revealed[move.card] ?? 'bystander';
  return isAgentOf(move.team, identity)
    ? undefined
    : { kind: 'miss', move: index, team: move.team, card: move.card, identity };
}

function causeOf(turn: Turn, end: number): Cause {
  const { clue, steps } = turn;
  const isGain = gainOf(turn) > 0;
  if (isGain && clue && foundBy(clue) > 0) return { kind: 'found', move: clueStepOf(turn)?.index ?? end };

  const [worst] = steps
    .toSorted((one, other) => one.gain - other.gain)
    .flatMap((step) => setback(step) ?? []);
  // With a gain, it is a ruling on the other team's clue.
  if (worst) return worst;
  const cover = steps.find(({ move }) => move.type === 'cover-agent');
  if (isGain && cover) return { kind: 'cover', move: cover.index };
  if (!clue) return { kind: isGain ? 'sudden-death' : 'timeout', move: end };
  return { kind: 'stopped', move: steps.find(({ move }) => move.type === 'pass')?.index ?? end };
}

function pointOf(turn: Turn): TurningPoint {
  const { team, clue, steps, from, to } = turn;
  const end = steps.at(-1)?.index ?? 0;
  const cause = causeOf(turn, end);
  return { ...cause, end, from, to, team: cause.team ?? team, clue: cause.clue ?? clue?.turn };
}

/** A favourite that finishes the job has turned nothing. */
const isFormality = (turn: Turn) =>
  (turn.to === 0 || turn.to === 1) && gainOf(turn) > 0 && Math.abs(turn.to - turn.from) < 0.5;

/** The turns that moved the chance most. `outcome` is the chance when play ended. */
export function turningPointsOf(turns: readonly Turn[], outcome: number): TurningPoint[] {
  const towardOutcome = ({ from, to }: Turn) => (to - from) * Math.sign(outcome - 0.5);
  const helpful = turns
    .filter((turn) => towardOutcome(turn) > 0)
    .sort((one, other) => towardOutcome(other) - towardOutcome(one));
  const decisive = helpful.find((turn) => !isFormality(turn)) ?? helpful[0];

  return turns.flatMap((turn): TurningPoint[] => {
    if (turn === decisive) return [{ ...pointOf(turn), decisive: true }];
    return Math.abs(turn.to - turn.from) >= MARKED_SWING && !isFormality(turn) ? [pointOf(turn)] : [];
  });
}

/** The decision after the game that left it with another outcome than play did. No turn explains that one. */
export function correctionOf(
  moments: readonly Moment[],
  graph: readonly number[],
  outcome: number,
): TurningPoint | undefined {
  const to = graph.at(-1) ?? outcome;
  if (to === outcome) return undefined;
  const index = graph.findLastIndex((chance) => chance !== to) + 1;
  const { move } = moments[index + 1] ?? {};
  const winner = moments[index]?.game.result?.winner;
  return {
    kind: 'correction',
    move: index,
    end: index,
    from: graph[index - 1] ?? outcome,
    to,
    team: COLOURS.find((colour) => colour === winner) ?? moments[0]?.game.turn?.team ?? 'red',
    // A review follows the correction that it makes, at the same instant.
    clue:
      move?.type === 'review-clue' && moments[index + 1]?.at === moments[index]?.at ? move.clue : undefined,
    decisive: true,
  };
}
