import type { GameView, Replay, ReplayStep } from '@tradecraft/contracts';
import { type ComponentType, useRef } from 'react';
import { t } from '../../i18n';
import { Board, Segmented, Tabs, useSearchParam } from '../../ui';
import { CluePanel } from '../analysis/clue-panel';
import { KeptTries, useKeptTries } from '../analysis/kept-tries';
import { MomentNote } from '../analysis/moment-note';
import { useAnalysis } from '../analysis/use-analysis';
import { Score } from '../games/play/score';
import { StatusBand } from '../games/play/status-band';
import { About } from './about';
import { ClueList } from './clue-list';
import { Commentary } from './commentary';
import { DealCheck } from './deal-check';
import { GuessAlongPanel } from './guess-along';
import { MoveList } from './move-list';
import { RaceChart, TurningPoints } from './race-chart';
import styles from './replay.module.css';
import { agentsAmong, roundsOf, thinkingTimes } from './rounds';
import { Share } from './share';
import { Transport } from './transport';
import { analysedPoints, turningPoints } from './turning-points';
import { useAutoplay } from './use-autoplay';
import { useGuessAlong } from './use-guess-along';
import { useMove } from './use-move';
import { useSwipe } from './use-swipe';
import { useWatching, type Watching, WATCHINGS } from './use-watching';
import { knowsTargets, seenFrom, viewpointsOf } from './viewpoint';

const TABS = ['moves', 'analysis', 'clues', 'share', 'deal'] as const;

/** What a replay shows of the features above it. The route fills it in. */
export interface ReplaySlots {
  Review: ComponentType<{ game: GameView; turn?: number }>;
}

export function Viewer({ game, steps: all, Review }: Replay & ReplaySlots) {
  const isOver = game.status === 'finished';
  const clues = all.flatMap(({ move }, index) => (move?.type === 'give-clue' ? index : []));
  const { current, furthest, choose, restartAt } = useMove(all.length - 1, clues);
  const [asked, setWatching] = useWatching();
  const watching = isOver ? asked : 'study';
  const [linkedTab, setTab] = useSearchParam('tab');
  const tab = TABS.find((value) => value === linkedTab) ?? 'moves';
  const analysis = useAnalysis(game);
  // A move can follow the end, and either of the two may have been fetched first.
  const analysed = analysis.data && analysis.data.graph.length >= all.length ? analysis.data : undefined;

  // Every panel is drawn from `steps`, so what the viewer has not reached can't show in one.
  const steps = watching === 'study' ? all : all.slice(0, furthest + 1);
  const step = steps[current] as ReplayStep;
  const horizon = (steps.at(-1) ?? step).view;
  const rounds = roundsOf(steps);
  const round = rounds.findLast(({ first }) => first <= current);
  const times = thinkingTimes(steps);
  const plainPoints = analysis.isLoading ? [] : turningPoints(steps, rounds);
  const points = analysed ? analysedPoints(analysed, steps) : plainPoints;
  const nextClue = clues.find((move) => move > current) ?? all.length;

  const [linkedViewpoint, setViewpoint] = useSearchParam('as');
  const viewpoints = watching === 'guess' ? [] : viewpointsOf(game);
  const viewpoint =
    viewpoints.find(({ value }) => value === linkedViewpoint)?.value ??
    (isOver && watching === 'study' ? 'all' : 'operative');

  const guessing = useGuessAlong(step, current, watching === 'guess' ? round : undefined);
  const kept = useKeptTries(game, watching === 'guess');
  const autoplay = useAutoplay({ steps: all, current, held: guessing.clue !== undefined, onChoose: choose });
  function go(move: number) {
    autoplay.stop();
    choose(move);
  }
  // On a phone the lists and settings lie below the board, and what they change must come into sight.
  const stage = useRef<HTMLDivElement>(null);
  const showBoard = () => stage.current?.scrollIntoView({ block: 'nearest' });
  function jump(move: number) {
    go(move);
    showBoard();
  }
  // On a phone the analysis lies under the chart.
  const chart = useRef<HTMLDivElement>(null);
  function analyse() {
    setTab('analysis');
    if (matchMedia('(width < 56rem)').matches) chart.current?.scrollIntoView({ block: 'start' });
  }
  const showsAll = watching === 'study' && viewpoint === 'all';
  const swipe = useSwipe((direction) => go(current + direction));

  function watch(next: Watching) {
    setWatching(next);
    setViewpoint(null);
    showBoard();
    if (next === 'study') return;
    const from = step.view.result ? 0 : current;
    restartAt(next === 'guess' ? (clues.findLast((move) => move <= from) ?? clues[0] ?? 0) : from);
  }

  const { view, move } = step;
  const clue = view.clues.at(-1);
  const meant = clue && knowsTargets(viewpoint, clue.team) ? clue.targets : undefined;
  const tried = watching === 'guess' && round ? guessing.tries.get(round.first) : undefined;
  function tagOn(card: number) {
    if (guessing.picks.includes(card))
      return t('replay.guess.pick', { number: guessing.picks.indexOf(card) + 1 });
    if (view.cards[card]?.revealed) return undefined;
    if (tried?.some((guess) => guess.card === card)) return t('replay.guess.you');
    return meant?.includes(card) ? t('replay.clues.meant') : undefined;
  }

  return (
    <div
      className={styles.replay}
      data-tab={tab}
      data-watching={watching}
      data-pictures={view.cards.some(({ picture }) => picture) || undefined}
    >
      <div ref={stage} className={styles.stage}>
        <Score game={view} />
        {/* Without the teams' own names it keeps one height, and the board stays put. */}
        <StatusBand game={view.result ? view : { ...view, teams: [] }} still />
        <div className={styles.board} {...swipe}>
          <Board
            game={seenFrom(viewpoint, view)}
            selected={move && 'card' in move ? [move.card] : guessing.picks}
            tag={tagOn}
            onPick={guessing.clue && guessing.pick}
            canPick={guessing.canPick}
          />
        </div>
        <Transport
          current={current}
          last={steps.length - 1}
          clues={clues}
          autoplay={autoplay}
          onChoose={go}
        />
      </div>

      <div className={styles.now}>
        {analysed && showsAll && (
          <MomentNote
            {...{ game, current }}
            analysis={analysed}
            onChoose={jump}
            onAnalyse={clue && analyse}
          />
        )}
        {watching === 'guess' ? (
          <GuessAlongPanel
            {...{ view, guessing, rounds, round }}
            onSettle={() => {
              if (guessing.clue) kept.send({ clue: guessing.clue.turn, cards: guessing.picks });
              guessing.settle();
              go(nextClue - 1);
            }}
            onNext={current < all.length - 1 ? () => go(nextClue) : undefined}
          />
        ) : (
          <Commentary
            step={step}
            time={times[current]}
            viewpoint={viewpoint}
            onGuessAlong={isOver && clues.length > 0 ? () => watch('guess') : undefined}
          />
        )}
        {watching === 'study' && <Review game={game} turn={clue?.turn} />}
        {watching === 'guess' && (
          <KeptTries
            board={seenFrom('operative', view)}
            kept={kept}
            tried={round && tried && { turn: round.clue.turn, found: agentsAmong(round.clue.team, tried) }}
          />
        )}
      </div>

      <div ref={chart} className={styles.race}>
        <RaceChart
          {...{ steps, points, current }}
          chances={analysed?.graph.slice(0, steps.length)}
          openEnded={watching !== 'study' && !horizon.result}
          onChoose={go}
        />
      </div>

      <div className={styles.setup}>
        <About game={game} startedAt={all[0]?.at ?? game.createdAt} />
        {isOver && (
          <Segmented
            label={t('replay.watching.label')}
            options={WATCHINGS.map((value) => ({ value, label: t(`replay.watching.${value}`) }))}
            value={watching}
            onChange={watch}
          />
        )}
        {viewpoints.length > 1 && (
          <div className={styles.viewpoints}>
            <Segmented
              label={t('replay.viewpoint.label')}
              options={viewpoints}
              value={viewpoint}
              onChange={(next) => {
                setViewpoint(next);
                showBoard();
              }}
            />
          </div>
        )}
        <TurningPoints points={points} current={current} onChoose={jump} />
      </div>

      <Tabs
        className={styles.tabs}
        label={t('replay.title')}
        tabs={TABS.map((value) => ({ value, label: t(`replay.tab.${value}`) }))}
        value={tab}
        onChange={setTab}
      >
        {tab === 'moves' && <MoveList {...{ steps, times, current }} onChoose={jump} />}
        {tab === 'analysis' && (
          <CluePanel
            {...{ game, analysis }}
            turn={clue?.turn}
            onShowKey={showsAll ? undefined : () => watch('study')}
          />
        )}
        {tab === 'clues' && (
          <ClueList {...{ steps, rounds, times, viewpoint, current }} view={horizon} onChoose={jump} />
        )}
        {tab === 'share' && <Share {...{ game, watching, viewpoint }} move={current} />}
        {tab === 'deal' && <DealCheck view={horizon} />}
      </Tabs>
    </div>
  );
}
