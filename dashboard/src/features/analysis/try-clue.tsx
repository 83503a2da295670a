import { useMutation } from '@tanstack/react-query';
import { type GameView, MAX_CLUE_LENGTH } from '@tradecraft/contracts';
import { useEffect, useRef, useState } from 'react';
import { request } from '../../api';
import { render, t } from '../../i18n';
import { Button, Field, Notice } from '../../ui';
import styles from './analysis.module.css';
import { Pull } from './pull';

/** Shows where any word would have pulled, in the position of that turn's clue. */
export function TryClue({ game, turn }: { game: GameView; turn: number }) {
  const [draft, setDraft] = useState('');
  const trial = useMutation({
    mutationFn: (word: string) =>
      request('POST /games/:id/clue-previews', { params: { id: game.id }, body: { clue: turn, word } }),
  });
  const { data: tried, variables = '' } = trial;
  const word = variables.trim().toUpperCase();
  const part = useRef<HTMLElement>(null);
  // On a phone the field is at the foot of the screen, and the answer would arrive below it unseen.
  useEffect(() => {
    if (tried ?? trial.error) part.current?.scrollIntoView({ block: 'nearest' });
  }, [tried, trial.error]);
  return (
    <section ref={part} className={styles.part}>
      <form
        className={styles.trial}
        onSubmit={(event) => {
          event.preventDefault();
          trial.mutate(draft);
        }}
      >
        <Field
          label={t('analysis.trial.label')}
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
          required
          maxLength={MAX_CLUE_LENGTH}
          autoComplete="off"
          autoCapitalize="none"
        />
        <Button type="submit" busy={trial.isPending}>
          {t('analysis.trial.submit')}
        </Button>
      </form>
      {trial.error && <Notice tone="danger">{trial.error.message}</Notice>}
      <div aria-live="polite" className={styles.part}>
        {tried && tried.verdict !== 'valid' && (
          <Notice>
            <b>{t(`analysis.trial.${tried.verdict}`)}</b>{' '}
            {tried.findings.slice(0, 1).map((finding) => render(finding))}
          </Notice>
        )}
        {tried?.pull.known && <p>{t('analysis.trial.reach', { word, count: tried.pull.reach })}</p>}
        {tried && <Pull game={game} word={word} pull={tried.pull} />}
      </div>
    </section>
  );
}
