import type { BookOnClue, GameView } from '@tradecraft/contracts';
import { useQuery } from '@tanstack/react-query';
import { request, withSearch } from '../../../api';
import { t } from '../../../i18n';
import { useSettled } from '../../../ui';
import styles from './controls.module.css';

/** What the book of precedents says of a clue on this board, once the typing pauses. */
export function useBookOn(game: GameView, word: string): BookOnClue | undefined {
  const settled = useSettled(word);
  const { data } = useQuery({
    queryKey: ['precedent-check', game.id, game.clues.length, settled],
    queryFn: () =>
      request('POST /games/:id/precedent-checks', { params: { id: game.id }, body: { word: settled } }),
    enabled: settled !== '',
    retry: false,
    gcTime: 0,
  });
  return settled === word ? data : undefined;
}

/** The part of the book that a verdict would contradict, if any. */
export function against(book: BookOnClue | undefined, verdict: 'valid' | 'invalid'): BookOnClue | undefined {
  const rulings = book?.rulings.filter(({ ruling }) => ruling.verdict !== verdict) ?? [];
  const pairs = book?.pairs.filter((pair) => (pair.verdict === 'banned') === (verdict === 'valid')) ?? [];
  return rulings.length + pairs.length > 0 ? { rulings, pairs } : undefined;
}

/** For the spymaster who is typing. A pair needs no line here, since the referee's own advice applies it. */
export function BookNote({ game, word }: { game: GameView; word: string }) {
  const rulings = useBookOn(game, word)?.rulings ?? [];
  if (rulings.length === 0) return null;
  const sentences = rulings.map(({ ruling: { verdict }, words }) => {
    return words.length > 0
      ? t(`tableStaff.book.withWords.${verdict}`, { words: words.map((each) => each.toUpperCase()) })
      : t(`tableStaff.book.ruled.${verdict}`);
  });
  const isRisky = rulings.some(({ ruling }) => ruling.verdict === 'invalid');
  return (
    <p role="status" className={styles.book} data-tone={isRisky ? 'brass' : 'neutral'}>
      {[...new Set(sentences)].join(' · ')} ·{' '}
      <a
        href={withSearch('/precedents', { league: game.fixture?.league, q: word })}
        target="_blank"
        rel="noreferrer"
      >
        {t('tableStaff.book.open')}
      </a>
    </p>
  );
}
