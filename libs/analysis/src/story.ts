import { isInvalidClue, MODE_INFO, type BestClue, type GameStory } from '@tradecraft/contracts';
import { replayOf, timelineOf, type Game, type GameEvent } from '@tradecraft/rules';
import { chanceOf, rounded } from './chance/chance';
import { correctionOf, turningPointsOf } from './turning-points';
import { clueStepOf, foundBy, seenBy, turnsOf, type Turn } from './turns';

/** A shorter game is over before it can be close. */
const FEWEST_TURNS_OF_A_CLOSE_GAME = 4;

/** The most agents, and of equals the one that did most for its team's chance. */
function bestClueOf(turns: readonly Turn[], { hiddenClues }: Game): BestClue | undefined {
  const clues = turns.flatMap((turn) => {
    const { clue, team, from, to } = turn;
    const move = clueStepOf(turn)?.index;
    if (!clue || move === undefined || hiddenClues.includes(clue.turn)) return [];
    const isSpoilt = isInvalidClue(clue) || clue.guesses.some(({ identity }) => identity === 'assassin');
    const found = foundBy(clue);
    return isSpoilt || found === 0
      ? []
      : { clue: clue.turn, move, found, gain: rounded(seenBy(team, to - from)) };
  });
  return clues.sort((one, other) => other.found - one.found || other.gain - one.gain)[0];
}

/** 1 if the chances were even before every turn, and 0 if never in doubt. Later turns weigh more. */
function closenessOf(turns: readonly Turn[], { mode }: Game): number | undefined {
  if (!MODE_INFO[mode].competitive || turns.length < FEWEST_TURNS_OF_A_CLOSE_GAME) return undefined;
  const sum = turns.reduce((total, { from }, at) => total + (at + 1) * (1 - Math.abs(2 * from - 1)), 0);
  return rounded(sum / ((turns.length * (turns.length + 1)) / 2));
}

export type Story = GameStory & { closeness?: number };

/** All that needs no word model. `game` is the finished game that the events make. */
export function storyOf(events: readonly GameEvent[], game: Game): Story {
  const key = game.published?.key ?? {};
  const moments = replayOf(events, game);
  const graph = moments.map((moment) => chanceOf(moment.game, key));
  const turns = turnsOf(moments, graph);
  const outcome = graph[moments.findIndex((moment) => moment.game.result)] ?? 0.5;
  const played = turningPointsOf(turns, outcome);
  const correction = correctionOf(moments, graph, outcome);
  return {
    chances: timelineOf(events, game).map((moment) => chanceOf(moment.game, key)),
    graph,
    turningPoints: correction
      ? [...played.map((point) => ({ ...point, decisive: undefined })), correction]
      : played,
    bestClue: bestClueOf(turns, game),
    closeness: closenessOf(turns, game),
  };
}
