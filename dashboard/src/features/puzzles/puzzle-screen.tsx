'use client';
import { type Puzzle, PUZZLE_MISSES } from '@tradecraft/contracts';
import { useState } from 'react';
import { ApiError, reload, remember, request, useRoute } from '../../api';
import { t } from '../../i18n';
import {
  Badge,
  Board,
  Button,
  DocumentTitle,
  Emblem,
  identityLabel,
  LoadedPage,
  requirePerson,
  useAction,
} from '../../ui';
import { cardText } from '../analysis/wording';
import styles from './puzzle.module.css';
import { foundIn, Solution } from './solution';

function Standing({ puzzle }: { puzzle: Puzzle }) {
  const { picks, count } = puzzle;
  const latest = picks.at(-1);
  const misses = PUZZLE_MISSES - picks.filter(({ mark }) => mark === 'miss').length;
  return (
    <p role="status">
      {latest && (
        <b>
          {t(`puzzle.mark.${latest.mark}`, { card: cardText(puzzle, latest.card) })}{' '}
          {t('puzzle.progress', { found: foundIn(puzzle), count })}{' '}
        </b>
      )}
      {t('puzzle.task', { count, misses })}
    </p>
  );
}

function Today({ puzzle }: { puzzle: Puzzle }) {
  const { id, mode, cards, team, word, count, picks, done, streak } = puzzle;
  const [chosen, setChosen] = useState<number>();
  const guess = useAction(async (card: number) => {
    if (!(await requirePerson())) return;
    try {
      remember(
        'GET /puzzle',
        {},
        await request('POST /puzzles/:id/guesses', { params: { id }, body: { card } }),
      );
    } catch (error) {
      // It was finished on another device, or has made way for a new one.
      if (error instanceof ApiError && error.status === 409) await reload('GET /puzzle');
      throw error;
    }
    setChosen(undefined);
  });
  const meant = done?.answer ?? picks.flatMap(({ card, mark }) => (mark === 'meant' ? card : []));

  return (
    <div className={styles.puzzle}>
      <DocumentTitle>{t('puzzle.title')}</DocumentTitle>
      <header className={styles.head}>
        <h1>{t('puzzle.title')}</h1>
        <Badge tone={streak > 0 ? 'brass' : 'neutral'}>{t('puzzle.streak', { days: streak })}</Badge>
        <p className="muted">{puzzle.source === 'game' ? t('puzzle.fromGame') : t('puzzle.fromBots')}</p>
      </header>
      <div className={styles.stage}>
        <p className={styles.clue} data-tone={team}>
          <span className="stamp">
            <Emblem of={team} /> {t('puzzle.clue', { team: identityLabel(team) })}
          </span>{' '}
          <b>
            {word} {count}
          </b>
        </p>
        <Board
          game={{ mode, cards, teams: [] }}
          onPick={done ? undefined : (card) => setChosen(card === chosen ? undefined : card)}
          canPick={({ revealed }) => !revealed}
          selected={chosen === undefined || done ? [] : [chosen]}
          tag={(card) => (meant.includes(card) ? t('puzzle.meant') : undefined)}
        />
      </div>
      <div className={styles.side}>
        {done ? (
          <Solution puzzle={puzzle} done={done} />
        ) : (
          <>
            <Button
              variant={chosen === undefined ? 'secondary' : 'primary'}
              aria-disabled={chosen === undefined}
              busy={guess.busy}
              onClick={() => chosen !== undefined && guess.run(chosen)}
            >
              {chosen === undefined
                ? t('puzzle.tapCard')
                : t('puzzle.guess', { card: cardText(puzzle, chosen) })}
            </Button>
            <Standing puzzle={puzzle} />
          </>
        )}
      </div>
    </div>
  );
}

export function PuzzleScreen() {
  return (
    <LoadedPage title={t('puzzle.title')} query={useRoute('GET /puzzle', {})}>
      {(puzzle) => <Today key={puzzle.id} puzzle={puzzle} />}
    </LoadedPage>
  );
}
