import { useMutation } from '@tanstack/react-query';
import type { GameView, NewTry, ScoredTry } from '@tradecraft/contracts';
import { useState } from 'react';
import { reload, request, useMe, useRoute } from '../../api';
import { t } from '../../i18n';
import { ActionButton, requirePerson, Row } from '../../ui';
import styles from './analysis.module.css';
import { CrowdBars } from './bars';
import { useOpened } from './use-analysis';

/** The server's side of guessing along: it keeps a person's first try at each clue, and knows everyone else's. */
export function useKeptTries(game: GameView, isGuessing: boolean) {
  const address = useOpened(game);
  const { person } = useMe();
  const stored = useRoute('GET /games/:id/tries', isGuessing && person ? address : null).data?.items ?? [];
  const [sent, setSent] = useState<ReadonlyMap<number, ScoredTry>>(new Map());
  const params = { id: game.id };

  async function send(body: NewTry) {
    const scored = await request('POST /games/:id/tries', { params, body });
    setSent((before) => new Map(before).set(scored.clue, scored));
    await reload('GET /games/:id/tries', { params });
  }
  const sending = useMutation({ mutationFn: send });
  return {
    stored,
    sent,
    error: sending.error,
    isVisitor: !person,
    send: (body: NewTry) => void (address && sending.mutate(body)),
    /** For a visitor, whose tries so far were only scored. */
    async keepAll() {
      if (!(await requirePerson())) return;
      for (const { clue, cards } of sent.values()) await send({ clue, cards });
    },
  };
}

interface KeptTriesProps {
  /** As a guesser sees it, so that others' picks give no card away. */
  board: Pick<GameView, 'cards'>;
  kept: ReturnType<typeof useKeptTries>;
  /** The clue that the viewer has just tried, and the agents that they found. */
  tried?: { turn: number; found: number };
}

export function KeptTries({ board, kept, tried }: KeptTriesProps) {
  const { stored, sent, error, isVisitor } = kept;
  const scored = tried && sent.get(tried.turn);
  if (!scored && !error && stored.length === 0) return null;
  const found = stored.reduce((sum, each) => sum + each.found, 0);
  return (
    <section className={styles.panel} aria-label={t('analysis.crowd.label')}>
      {error && <p role="alert">{t('analysis.crowd.failed', { why: error.message })}</p>}
      {scored && (
        <div className={styles.part}>
          <h2 className="stamp muted">{t('analysis.crowd.label')}</h2>
          <p>
            {scored.others.people === 0
              ? t('analysis.crowd.nobody')
              : t('analysis.crowd.found', { people: scored.others.people, found: scored.others.found })}
          </p>
          <CrowdBars game={board} label={t('analysis.crowd.label')} crowd={scored.others} />
          {scored.found !== tried.found && (
            <p className="muted">{t('analysis.crowd.first', { found: scored.found })}</p>
          )}
        </div>
      )}
      {stored.length > 0 && (
        <p className="muted">{t('analysis.crowd.score', { found, clues: stored.length })}</p>
      )}
      {isVisitor && scored && (
        <Row>
          <ActionButton size="small" action={() => kept.keepAll()}>
            {t('analysis.crowd.giveName')}
          </ActionButton>
        </Row>
      )}
    </section>
  );
}
