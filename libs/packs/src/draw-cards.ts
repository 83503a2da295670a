import { foldCard, foldWord, shuffle, type Random } from '@tradecraft/words';
import type { Card } from './pack';

type Related = (a: string, b: string) => boolean;

export interface Draw {
  cards: readonly Card[];
  count: number;
  random: Random;
  language?: string;
  /** The folded words of recent games, latest first. */
  avoid?: readonly ReadonlySet<string>[];
  /** Whether two cards' words shouldn't lie on one board. It is asked in one order only. */
  related?: Related;
}

/** Comparing every pair of candidates is quadratic, so it is done for this many at most. */
const MOST_COMPARED = 100;

/**
 * Draws distinct cards in random order. Where the pack is too small to avoid everything, related pairs are
 * let in first, then the words of the oldest game, then of the next.
 *
 * @throws RangeError if the pack has fewer than `count` distinct cards.
 */
export function drawCards({
  cards,
  count,
  random,
  language,
  avoid = [],
  related = () => false,
}: Draw): Card[] {
  const fresh: Card[] = [];
  const drawn: Card[] = [];
  const lastSeenIn = avoid.map((): Card[] => []);
  const met = new Set<string>();

  for (const card of inRandomOrder(cards, random)) {
    if (drawn.length === count) break;
    const folded = foldWord(card.word);
    const identity = foldCard(card.word, language);
    if (met.has(identity)) continue;
    met.add(identity);

    const pile = lastSeenIn[avoid.findIndex((game) => game.has(folded))] ?? fresh;
    pile.push(card);
    if (pile === fresh && fits(card, drawn, related)) drawn.push(card);
  }
  if (drawn.length === count) return drawn;
  if (met.size < count) {
    throw new RangeError(`A board needs ${count} different cards, and this pack has ${met.size}.`);
  }

  const board = [fresh, ...lastSeenIn.toReversed()].reduce(
    (chosen, pile) => topUp(chosen, pile, count, related),
    [],
  );
  return shuffle(board, random);
}

/** A Fisher-Yates shuffle that notes its swaps aside, so that it costs only as much as is taken from it. */
function* inRandomOrder<T>(items: readonly T[], random: Random): Generator<T> {
  const moved = new Map<number, number>();
  for (let left = items.length; left > 0; left--) {
    const picked = random(left);
    yield items[moved.get(picked) ?? picked] as T;
    moved.set(picked, moved.get(left - 1) ?? left - 1);
  }
}

const fits = (card: Card, board: readonly Card[], related: Related) =>
  !board.some((other) => related(other.word, card.word));

/** Adds all that the board still needs from one pile, with as few related pairs as can be found cheaply. */
function topUp(chosen: Card[], pile: Card[], count: number, related: Related): Card[] {
  if (chosen.length + pile.length <= count) return [...chosen, ...pile];

  const takeUnrelated = (candidates: Card[]) => {
    const board = [...chosen];
    for (const card of candidates) if (board.length < count && fits(card, board, related)) board.push(card);
    return board;
  };
  const asTheyCome = takeUnrelated(pile);
  if (asTheyCome.length === count) return asTheyCome;

  // HORSESHOE drawn early shuts out both HORSE and SHOE, so try again with such words last.
  const candidates = fewestRelativesFirst(pile.slice(0, Math.max(count, MOST_COMPARED)), related);
  const byRelatives = takeUnrelated(candidates);
  const board = byRelatives.length > asTheyCome.length ? byRelatives : asTheyCome;
  return [...new Set([...board, ...candidates])].slice(0, count);
}

const fewestRelativesFirst = (pile: Card[], related: Related): Card[] =>
  pile
    .map((card) => ({
      card,
      relatives: pile.filter((other) => other !== card && related(card.word, other.word)).length,
    }))
    .sort((one, other) => one.relatives - other.relatives)
    .map(({ card }) => card);
