import type { GameView, Team, WordStudy } from '@tradecraft/contracts';
import type { Game, GameEvent, GameState } from '@tradecraft/rules';
import { cluePositions, type CluePosition } from './positions';
import { pullOf, type Suggestion, type WordModel } from './pull';

const MOST_ALTERNATIVES = 3;
/** Further down the model's list, a clue is not worth offering. */
const MOST_CONSIDERED = 150;
/** No real game comes near it, and a made-up one must not hold up the queue. */
const MOST_CLUES = 40;

type Board = Parameters<WordModel['suggestions']>[0];

/** The model knows English words and nothing else. It would take a French PAIN for an ache. */
export function whyUnread({ pack, cards }: Pick<Game, 'pack' | 'cards'>): WordStudy['unread'] {
  if (cards.some(({ description }) => description !== undefined)) return 'pictures';
  return /^en(-|$)/i.test(pack.language) ? undefined : 'language';
}

/** Each is for other cards than the ones before it, and pulls those cards harder than any that is not the team's. */
export function alternativesIn(
  model: WordModel,
  view: Board,
  team: Team,
  isLegal: (word: string) => boolean,
): Suggestion[] {
  const chosen = new Map<string, Suggestion>();
  let considered = 0;
  for (const suggestion of model.suggestions(view, team)) {
    if (chosen.size === MOST_ALTERNATIVES || ++considered > MOST_CONSIDERED) break;
    const { word, count, targets } = suggestion;
    const cards = targets.toSorted((one, other) => one - other).join();
    if (chosen.has(cards) || pullOf(model, view.cards, { word, team }).reach < count) continue;
    if (isLegal(word)) chosen.set(cards, suggestion);
  }
  return [...chosen.values()];
}

function pullOfGiven(model: WordModel, { view, clue }: CluePosition) {
  const { word, team, count, targets = [], guesses } = clue;
  return pullOf(model, view.cards, {
    word,
    team,
    count: count === 'unlimited' || count === 0 ? undefined : count,
    also: [...targets, ...guesses.map(({ card }) => card)],
  });
}

/** Hidden clues are studied too, since one may be restored. Whoever serves the study leaves them out. */
export function studyWords(
  events: readonly GameEvent[],
  { game, secrets }: GameState,
  model: WordModel,
  isLegal: (word: string, view: GameView) => boolean,
): WordStudy {
  const unread = whyUnread(game);
  if (unread) return { unread, unknownCards: [], clues: [] };

  const positions = cluePositions(events, { game: { ...game, hiddenClues: [] }, secrets });
  return {
    unknownCards: game.cards.flatMap(({ word }, card) => (model.readingOf(word).length > 0 ? [] : card)),
    clues: positions.slice(0, MOST_CLUES).map((position) => {
      const { move, view, clue } = position;
      const alternatives = alternativesIn(model, view, clue.team, (word) => isLegal(word, view));
      return { clue: clue.turn, move, pull: pullOfGiven(model, position), alternatives };
    }),
  };
}
