import {
  message,
  type Message,
  PACK_LIMITS,
  type Card,
  type DraftCard,
  type PackCards,
  type PackKind,
  type PackPreview,
} from '@tradecraft/contracts';
import { mapInSlices } from '@tradecraft/event-store';
import { CardIndex, languageOfList } from '@tradecraft/words';
import { hash } from 'node:crypto';
import { t } from '../platform/i18n';
import { builtInSvg, isUpload, pictureName } from './picture-paths';

const MOST_PROBLEMS_SHOWN = 20;
const UNDESCRIBED = /^Picture \d+$/;

function faultOf(kind: PackKind, { word, picture }: DraftCard) {
  if (kind === 'words') {
    if (picture !== undefined) return 'pictureAmongWords';
    return word === undefined ? 'noWord' : undefined;
  }
  if (picture === undefined) return 'noPicture';
  const name = pictureName(picture);
  return isUpload(name) || builtInSvg(name) ? undefined : 'foreignPicture';
}

/** A repeated word or picture is merged. Two different pictures with one caption can't be: that would lose one. */
export async function mergeCards({
  kind,
  cards,
  language,
}: PackCards): Promise<Omit<PackPreview, 'problems'> & { problems: Message[] }> {
  const words = new CardIndex<string>(
    languageOfList(
      cards.map(({ word = '' }) => word),
      language,
    ),
  );
  const labelsByPicture = new Map<string, string>();
  const merged: DraftCard[] = [];
  const duplicates = new Set<string>();
  const problems: Message[] = [];

  await mapInSlices(cards.entries(), ([index, card]) => {
    const fault = faultOf(kind, card);
    if (fault) return problems.push(message(`refusal.packs.card.${fault}`, { number: index + 1 }));

    const { word, picture, description } = card;
    const samePicture = labelsByPicture.get(picture ?? '');
    if (samePicture) return duplicates.add(samePicture);
    const sameWord = word && words.meet(word, word);
    if (sameWord && !picture) return duplicates.add(sameWord);
    if (sameWord) problems.push(message('refusal.packs.sameCaption', { caption: word }));

    const number = merged.push(card);
    return (
      picture && labelsByPicture.set(picture, word ?? description ?? t('file.picture.numbered', { number }))
    );
  });
  return { cards: merged, duplicates: [...duplicates], problems: problems.slice(0, MOST_PROBLEMS_SHOWN) };
}

export function countProblem(kind: PackKind, count: number, sizeBefore = 0): Message | undefined {
  const { fewest, most } = PACK_LIMITS.cards[kind];
  const fullBoard = PACK_LIMITS.cards.words.fewest;
  if (count < fewest) return message('refusal.packs.tooFew', { count, limit: fewest });
  if (count > most) return message('refusal.packs.tooMany', { count, limit: most });
  return count < fullBoard && sizeBefore >= fullBoard
    ? message('refusal.packs.shrunk', { count, limit: fullBoard })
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
