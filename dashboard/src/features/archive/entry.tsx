import { type ArchiveEntry, MODE_INFO } from '@tradecraft/contracts';
import { Gavel } from 'lucide-react';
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
  const { id, mode, title, imported, result, endedAt, clues } = entry;
  const found = clues.findIndex(({ word }) => sought && sameWord.compare(word, sought) === 0);
  const shown = clues
    .map((clue, index) => ({ ...clue, index }))
    .filter(({ index, ruling }) => index < CLUES_SHOWN || index === found || ruling);
  const winner = result?.winner === 'players' ? 'agent' : result?.winner;
  return (
    <li className={styles.entry}>
      <div className={styles.names}>
        <Link href={`/games/${id}/replay${found < 0 || spoilerFree ? '' : `?clue=${found + 1}`}`}>
          <bdi>{gameTitle(entry)}</bdi>
        </Link>
        <p className="muted">
          {title && <bdi>{title} · </bdi>}
          {MODE_INFO[mode].name} · <LocalTime at={endedAt} format="date" />{' '}
          {imported && <Badge>Imported</Badge>}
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
              {clue.ruling && <Gavel role="img" aria-label={`ruled ${clue.ruling.verdict}`} />}
            </span>
          ))}
          {shown.length < clues.length && (
            <small className="muted">and {clues.length - shown.length} more</small>
          )}
        </p>
      )}
    </li>
  );
}
