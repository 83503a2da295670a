'use client';
import { type GameSummary, type GameView, type Mode, MODE_INFO, MODES } from '@tradecraft/contracts';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { api, useMe, usePages, useTopic } from '../../api';
import {
  Button,
  DocumentTitle,
  EmptyState,
  Loaded,
  LoadMore,
  requirePerson,
  Section,
  Skeleton,
  useAction,
} from '../../ui';
import { Practise } from '../bots/practise';
import { GameList } from '../games/game-list';
import { NextMatchCard } from '../tournaments/lazy';
import styles from './home.module.css';
import { SampleBoard } from './sample-board';

function Games({ list, empty }: { list: 'mine' | 'live'; empty: ReactNode }) {
  const search = { list, limit: 8 };
  const query = usePages<GameSummary>('/games', search);
  useTopic('games', ['/games', search]);
  return (
    <>
      <Loaded query={query}>{(games) => (games.length > 0 ? <GameList games={games} /> : empty)}</Loaded>
      <LoadMore query={query} />
    </>
  );
}

export function HomeScreen() {
  const router = useRouter();
  const { person, loading } = useMe();
  const create = useAction(async (mode: Mode) => {
    if (!(await requirePerson())) return;
    const game = await api.post<GameView>('/games', { mode });
    router.push(`/games/${game.id}`);
  });
  const noGames = (
    <EmptyState title="No games yet">
      Start one, or open a friend’s link. Every game that you play is kept here.
    </EmptyState>
  );

  return (
    <div className={styles.home}>
      <DocumentTitle>Play Codenames</DocumentTitle>
      {person && <NextMatchCard />}
      <div className={styles.hero}>
        <div className={styles.pitch}>
          <p className="stamp">A server for organised Codenames</p>
          <h1>One word. Every move on the record.</h1>
          <p className={styles.lead}>
            Play with friends from a link, on any phone. Run a league, have disputed clues ruled on, and
            replay any game move by move.
          </p>
          <div className={styles.start}>
            <Button variant="primary" busy={create.busy} onClick={() => create.run('classic')}>
              New game
            </Button>
            <Practise />
            <span className="muted">No account needed.</span>
          </div>
        </div>
        <SampleBoard />
      </div>

      <div className={styles.lists}>
        <Section title="My games">
          {loading ? <Skeleton /> : person ? <Games list="mine" empty={noGames} /> : noGames}
        </Section>
        <Section title="Live now">
          <Games
            list="live"
            empty={
              <EmptyState title="All quiet">
                Games appear here while they are played, for anyone to watch.
              </EmptyState>
            }
          />
        </Section>
      </div>

      <Section title="Start a game your way">
        <div className={styles.modes}>
          {MODES.map((mode) => (
            <button
              key={mode}
              type="button"
              className={styles.mode}
              onClick={() => create.busy || create.run(mode)}
            >
              <b>{MODE_INFO[mode].name}</b>{' '}
              <span className="stamp">{MODE_INFO[mode].places.length}+ players</span>{' '}
              <span className="muted">{MODE_INFO[mode].summary}</span>
            </button>
          ))}
        </div>
      </Section>
    </div>
  );
}
