import type { Identity, Move, Team } from '@tradecraft/contracts';
import type { Game, Moment } from '@tradecraft/rules';

export type Clue = Game['clues'][number];

export interface Step {
  /** Its place in the replay. */
  index: number;
  move: Move;
  /** What it did to the chance of the team whose turn it is. */
  gain: number;
  game: Game;
}

export interface Turn {
  team: Team;
  clue?: Clue;
  steps: Step[];
  from: number;
  to: number;
}

export const isAgentOf = (team: Team, identity: Identity | undefined): boolean =>
  identity === team || identity === 'agent';

export const foundBy = ({ team, guesses }: Pick<Clue, 'team' | 'guesses'>): number =>
  guesses.filter(({ identity }) => isAgentOf(team, identity)).length;

/** A chance is red's or the players', so it runs the other way for blue. */
export const seenBy = (team: Team, change: number): number => (team === 'blue' ? -change : change);

/** The turns that were played. A resignation, a decision by staff and whatever follows the end belong to none. */
export function turnsOf(moments: readonly Moment[], graph: readonly number[]): Turn[] {
  const clues = moments.at(-1)?.game.clues ?? [];
  const turns = new Map<number, Turn>();
  moments.forEach(({ move, game }, index) => {
    const played = moments[index - 1]?.game.turn;
    if (!move || !played || move.type === 'resign' || move.type === 'adjudicate') return;
    const { number, team } = played;
    const [from = 0, to = 0] = [graph[index - 1], graph[index]];
    const turn = turns.get(number) ?? {
      team,
      clue: clues.find((clue) => clue.turn === number),
      steps: [],
      from,
      to,
    };
    turn.steps.push({ index, move, game, gain: seenBy(team, to - from) });
    turns.set(number, { ...turn, to });
  });
  return [...turns.values()];
}

export const clueStepOf = ({ steps }: Turn): Step | undefined =>
  steps.find(({ move }) => move.type === 'give-clue');
