import {
  PACK_LIMITS,
  type Card,
  type DraftCard,
  type PackCards,
  type PackKind,
  type PackPreview,
} from '@tradecraft/contracts';
import { foldWord } from '@tradecraft/words';
import { hash } from 'node:crypto';
import { builtInSvg, isUpload, pictureName } from './picture-paths';

const MOST_PROBLEMS_SHOWN = 20;
const UNDESCRIBED = /^Picture \d+$/;

function faultOf(kind: PackKind, { word, picture }: DraftCard): string | undefined {
  if (kind === 'words') {
    if (picture !== undefined) return 'has a picture, but this is a pack of words';
    return word === undefined ? 'has no word' : undefined;
  }
  if (picture === undefined) return 'has no picture';
  const name = pictureName(picture);
  return isUpload(name) || builtInSvg(name)
    ? undefined
    : 'has a picture that was not uploaded to this server';
}

/** A repeated word or picture is merged. Two different pictures with one caption can't be: that would lose one. */
export function mergeCards({ kind, cards }: PackCards): PackPreview {
  const merged = new Map<string, { card: DraftCard; number: number }>();
  const captions = new Set<string>();
  const duplicates = new Set<string>();
  const problems: string[] = [];

  cards.forEach((card, index) => {
    const fault = faultOf(kind, card);
    if (fault) return problems.push(`Card ${index + 1} ${fault}.`);

    const folded = foldWord(card.word ?? '');
    const earlier = merged.get(card.picture ?? folded);
    if (earlier) return duplicates.add(earlier.card.word ?? `Picture ${earlier.number}`);

    if (folded && captions.has(folded))
      problems.push(`Two pictures have the caption "${card.word}". Change one.`);
    captions.add(folded);
    return merged.set(card.picture ?? folded, { card, number: merged.size + 1 });
  });

  return {
    cards: [...merged.values()].map(({ card }) => card),
    duplicates: [...duplicates],
    problems: problems.slice(0, MOST_PROBLEMS_SHOWN),
  };
}

export function countProblem(kind: PackKind, count: number, sizeBefore = 0): string | undefined {
  const { fewest, most } = PACK_LIMITS.cards[kind];
  const fullBoard = PACK_LIMITS.cards.words.fewest;
  const found = `The pack has ${count} different ${count === 1 ? 'card' : 'cards'}`;
  if (count < fewest) return `${found}, and needs at least ${fewest}.`;
  if (count > most) return `${found}, and can hold at most ${most}.`;
  return count < fullBoard && sizeBefore >= fullBoard
    ? `${found}. Keep at least ${fullBoard}, since a game that has chosen it may need that many.`
    : undefined;
}

/**
 * Games tell cards apart by their word. A picture with no caption is labelled by a hash, so that it stays the
 * same card through edits and mixes, and no clue can be a form of it.
 */
export function toCard({ word, picture, description }: DraftCard, index: number): Card {
  if (word !== undefined) return { word, picture };
  const label = parseInt(hash('sha256', picture ?? '').slice(0, 12), 16);
  return { word: `#${label}`, picture, description: description ?? `Picture ${index + 1}` };
}

export function toDraft({ word, picture, description }: Card): DraftCard {
  if (description === undefined) return { word, picture };
  return UNDESCRIBED.test(description) ? { picture } : { picture, description };
}
