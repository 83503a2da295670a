import { type ArchiveEntry, lastWordOn } from '@tradecraft/contracts';
import { Gavel } from 'lucide-react';
import { t, render } from '../../i18n';
import { Badge, Emblem, Link, LocalTime } from '../../ui';
import { clueWord, countText, resultHeadline, resultReason } from '../games/wording';
import { gameTitle } from '../replay/game-title';
import styles from './archive.module.css';

const CLUES_SHOWN = 8;

const sameWord = new Intl.Collator('en', { sensitivity: 'base' });

interface EntryProps {
  entry: ArchiveEntry;
  /** The clue that was searched for. The replay opens at it. */
  sought?: string;
  spoilerFree: boolean;
}

export function Entry({ entry, sought, spoilerFree }: EntryProps) {
  const { id, mode, titleMessage, imported, result, endedAt, clues } = entry;
  const found = clues.findIndex(({ word }) => sought && sameWord.compare(word, sought) === 0);
  const shown = clues
    .map((clue, index) => ({ ...clue, index, verdict: lastWordOn(clue)?.verdict }))
    .filter(({ index, verdict }) => index < CLUES_SHOWN || index === found || verdict);
  const winner = result?.winner === 'players' ? 'agent' : result?.winner;
  return (
    <li className={styles.entry}>
      <div className={styles.names}>
        <Link href={`/games/${id}/replay${found < 0 || spoilerFree ? '' : `?clue=${found + 1}`}`}>
          <bdi>{gameTitle(entry)}</bdi>
        </Link>
        <p className="muted">
          {titleMessage && <bdi>{render(titleMessage)} · </bdi>}
          {t(`term.mode.${mode}.name`)} · <LocalTime at={endedAt} format="date" />{' '}
          {imported && <Badge>{t('archive.imported')}</Badge>}
        </p>
      </div>
      {result && !spoilerFree && (
        <p className={styles.result} data-tone={winner ?? 'neutral'}>
          <b>
            {winner && <Emblem of={winner} />} <bdi>{resultHeadline(entry, result)}</bdi>
          </b>
          <span className="muted">{resultReason(result)}</span>
        </p>
      )}
      {!spoilerFree && clues.length > 0 && (
        <p className={styles.clues}>
          {shown.map((clue) => (
            <span key={clue.index} data-tone={clue.team} data-found={clue.index === found || undefined}>
              <Emblem of={clue.team} /> <bdi>{clueWord(clue)}</bdi> {countText(clue.count)}
              {clue.verdict && (
                <Gavel role="img" aria-label={t('archive.ruled', { verdict: clue.verdict })} />
              )}
            </span>
          ))}
          {shown.length < clues.length && (
            <small className="muted">{t('archive.moreClues', { count: clues.length - shown.length })}</small>
          )}
        </p>
      )}
    </li>
  );
}
