import type { BookOnClue } from '@tradecraft/contracts';
import { t } from '../../../i18n';
import { Notice, Stack } from '../../../ui';
import { against } from '../../games/play/book-note';
import { Entries, Entry } from './entries';
import { RulingList } from './ruling-list';

/** Warns a moderator whose verdict would contradict a ruling or a pair. */
export function AgainstBook({ book, verdict }: { book: BookOnClue; verdict: 'valid' | 'invalid' }) {
  const contradicted = against(book, verdict);
  if (!contradicted) return null;
  const { rulings, pairs } = contradicted;
  return (
    <Stack gap={2}>
      <Notice tone="danger">
        <b>{t('duty.against.title')}</b> {t('duty.against.text')}
      </Notice>
      {pairs.length > 0 && (
        <Entries label={t('precedents.pairs')}>
          {pairs.map((pair) => (
            <Entry key={pair.id} {...pair} words={[pair.word]} />
          ))}
        </Entries>
      )}
      {rulings.length > 0 && <RulingList rulings={rulings} />}
    </Stack>
  );
}
