'use client';
import { correspondenceClocks, DAY_SECONDS, MODE_INFO, MODES } from '@tradecraft/contracts';
import type { ReactNode } from 'react';
import { useMe, useRoutePages } from '../../api';
import { t } from '../../i18n';
import { Button, DocumentTitle, EmptyState, Loaded, LoadMore, Section, Skeleton, useNewGame } from '../../ui';
import { Practise } from '../bots/practise';
import { GameList } from '../games/game-list';
import { NightsOn } from '../nights/lazy';
import { MyTurns } from '../games/my-turns';
import { MyRequests } from '../seasons/lazy';
import { NextMatchCard } from '../tournaments/lazy';
import styles from './home.module.css';
import { SampleBoard } from './sample-board';

function Games({ list, empty }: { list: 'mine' | 'live'; empty: ReactNode }) {
  const query = useRoutePages(
    'GET /games',
    { query: { list, limit: 8 } },
    list === 'mine' ? 'my-games' : 'games',
  );
  return (
    <>
      <Loaded query={query}>
        {(games) => (games.length > 0 ? <GameList games={games} toWatch={list === 'live'} /> : empty)}
      </Loaded>
      <LoadMore query={query} />
    </>
  );
}

export function HomeScreen() {
  const { person, loading } = useMe();
  const create = useNewGame();
  const noGames = <EmptyState title={t('home.noGames')}>{t('home.noGamesHint')}</EmptyState>;

  return (
    <div className={styles.home}>
      <DocumentTitle>{t('shell.place.home')}</DocumentTitle>
      {person && <NightsOn />}
      {person && <MyRequests />}
      {person && <NextMatchCard />}
      {person && <MyTurns />}
      <div className={styles.hero}>
        <div className={styles.pitch}>
          <p className="stamp">{t('home.eyebrow')}</p>
          <h1>{t('home.headline')}</h1>
          <p className={styles.lead}>{t('home.lead')}</p>
          <div className={styles.start}>
            <Button variant="primary" busy={create.busy} onClick={() => create.run({ mode: 'classic' })}>
              {t('home.newGame')}
            </Button>
            <Practise />
            <Button
              onClick={() =>
                create.busy || create.run({ mode: 'classic', rules: correspondenceClocks(DAY_SECONDS) })
              }
            >
              {t('correspondence.start')}
            </Button>
            <Button href="/puzzle">{t('home.puzzle')}</Button>
            <Button href="/nights/new">{t('home.hostNight')}</Button>
            <Button href="/n">{t('home.joinNight')}</Button>
          </div>
          {!person && <p className="muted">{t('home.noAccount')}</p>}
        </div>
        <SampleBoard />
      </div>

      <div className={styles.lists}>
        <Section title={t('home.myGames')}>
          {loading ? <Skeleton /> : person ? <Games list="mine" empty={noGames} /> : noGames}
        </Section>
        <Section title={t('home.live')}>
          <Games
            list="live"
            empty={<EmptyState title={t('home.noneLive')}>{t('home.noneLiveHint')}</EmptyState>}
          />
        </Section>
      </div>

      <Section title={t('home.modes')}>
        <div className={styles.modes}>
          {MODES.map((mode) => (
            <button
              key={mode}
              type="button"
              className={styles.mode}
              onClick={() => create.busy || create.run({ mode })}
            >
              <b>{t(`term.mode.${mode}.name`)}</b>{' '}
              <span className="stamp">
                {t('games.leastPlayers', { count: MODE_INFO[mode].places.length })}
              </span>{' '}
              <span className="muted">{t(`term.mode.${mode}.summary`)}</span>
            </button>
          ))}
        </div>
      </Section>
    </div>
  );
}
