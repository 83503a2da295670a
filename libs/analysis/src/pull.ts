import type { CardPull, CardView, CluePull, GameView, Team } from '@tradecraft/contracts';
import { foldWord } from '@tradecraft/words';
import { openCards } from './positions';
import { isAgentOf } from './turns';

export interface Suggestion {
  word: string;
  count: number;
  targets: number[];
}

/** What the analysis asks of a model of English words. */
export interface WordModel {
  /** The known words that it takes a text for. None, if it has no vector for it. */
  readingOf(text: string, options?: { mayBeMistyped: boolean }): string[];
  /** About 0 for strangers and 1 for an obvious link. Undefined where it has no vector. */
  strengths(clue: string, cards: readonly string[]): (number | undefined)[];
  /** For the team whose key the view has, the most promising first. */
  suggestions(view: Pick<GameView, 'cards' | 'teams' | 'turn' | 'clues'>, team: Team): Iterable<Suggestion>;
}

const STRONGEST_LISTED = 5;
/** Under this, a link is noise. */
const LEAST_PULL = 0.25;
/** Another card is a danger if it comes this near to the weakest agent that the clue needs. */
const MARGIN = { usual: 0.05, assassin: 0.15 };

interface Question {
  word: string;
  team: Team;
  /** The agents that it is meant for. Without one, as many as it reaches. */
  count?: number;
  /** Cards to list however weak their pull. */
  also?: readonly number[];
}

export const NO_PULL: CluePull = { known: false, cards: [], reach: 0 };

const forceOf = ({ strength }: CardPull) => strength ?? -1;
const inRange = (strength: number) => Math.round(Math.min(1, Math.max(0, strength)) * 100) / 100;

export function pullOf(model: WordModel, board: readonly CardView[], question: Question): CluePull {
  const { word, team, count, also = [] } = question;
  const reading = model.readingOf(word, { mayBeMistyped: true });
  if (reading.length === 0) return NO_PULL;

  const open = openCards(board, team);
  const strengths = model.strengths(
    word,
    open.map((card) => card.word),
  );
  const ranked = open
    .map(({ card, identity = 'bystander' }, at) => ({ card, identity, raw: strengths[at] }))
    .sort((one, other) => (other.raw ?? -Infinity) - (one.raw ?? -Infinity))
    .map(({ raw, ...card }): CardPull => ({ ...card, strength: raw === undefined ? null : inRange(raw) }));

  const isOwn = ({ identity }: CardPull) => isAgentOf(team, identity);
  const firstAstray = ranked.findIndex((card) => !isOwn(card) || forceOf(card) < LEAST_PULL);
  const reach = firstAstray < 0 ? ranked.length : firstAstray;
  const needed = ranked.filter(isOwn).slice(0, Math.max(1, count ?? reach));
  const weakest = Math.min(...needed.map(forceOf));
  const isDanger = (card: CardPull) =>
    !isOwn(card) &&
    forceOf(card) >=
      Math.max(LEAST_PULL, weakest - MARGIN[card.identity === 'assassin' ? 'assassin' : 'usual']);

  const cards = ranked.flatMap((card, place): CardPull[] => {
    const isStrong = place < STRONGEST_LISTED && card.strength !== null;
    if (isDanger(card) && (isStrong || card.identity === 'assassin' || also.includes(card.card)))
      return [{ ...card, danger: true }];
    return isStrong || also.includes(card.card) ? [card] : [];
  });
  const isAsWritten = reading.join('') === foldWord(word).replace(/[\s-]/g, '');
  return { known: true, readAs: isAsWritten ? undefined : reading, cards, reach };
}
