import { COLOURS, type GameView, MODE_INFO, type ReplayStep } from '@tradecraft/contracts';
import { type MouseEvent, useState } from 'react';
import { rich, t } from '../../i18n';
import { Emblem } from '../../ui';
import { ChancePlot } from '../analysis/chance-plot';
import { chanceText, graphTitle, isRace } from '../analysis/wording';
import { ChanceTools } from './chance-tools';
import { moveText } from './move-text';
import styles from './race-chart.module.css';
import type { TurningPoint } from './turning-points';

interface RaceChartProps {
  steps: readonly ReplayStep[];
  /** More moves may follow, and the chart must not tell how many. */
  openEnded: boolean;
  /** One for each step, once the game has been analysed. */
  chances?: readonly number[];
  points: readonly TurningPoint[];
  current: number;
  onChoose: (move: number) => void;
}

/** An open-ended chart grows by this many moves at a time. */
const STRETCH = 20;

function linesOf({ mode, teams, rules }: GameView) {
  const agentsOf = (side: number) => (view: GameView) => view.teams[side]?.agentsLeft ?? 0;
  if (mode !== 'duet') return MODE_INFO[mode].teams.map((tone, side) => ({ tone, left: agentsOf(side) }));
  // Scaled to the agents, so that the lower line is the one that runs out first.
  const scale = (teams[0]?.agents ?? 0) / rules.duetTurns;
  const turns = ({ turn, result }: GameView) => turn?.turnsLeft ?? result?.score;
  return [
    { tone: 'agent', left: agentsOf(0) },
    { tone: 'brass', left: (view: GameView) => (turns(view) ?? NaN) * scale },
  ] as const;
}

/** The chances after each move, or the agents left. It is also the slider that picks the move. */
export function RaceChart({ steps, openEnded, chances, points, current, onChoose }: RaceChartProps) {
  const [showsAgents, setShowsAgents] = useState(false);
  const [deal, step] = [steps[0], steps[current]];
  if (!deal || !step) return null;
  const last = steps.length - 1;
  const width = openEnded ? (Math.floor(last / STRETCH) + 1) * STRETCH : Math.max(1, last);
  const height = Math.max(1, ...deal.view.teams.map(({ agents }) => agents));
  const across = (move: number) => `${(move / width) * 100}%`;
  const game = deal.view;
  const plotted = showsAgents ? undefined : chances;
  const lines = plotted ? [] : linesOf(game);
  const chance = chances?.[current];
  const spoken = t('replay.chart.spokenMove', { move: current, text: moveText(step).text });
  const agentsTitle =
    game.mode === 'duet'
      ? rich('replay.chart.agentsAndTurns', { turns: (content) => <span data-tone="brass">{content}</span> })
      : t('replay.chart.agents');

  function seek(event: MouseEvent<HTMLElement>) {
    const box = event.currentTarget.getBoundingClientRect();
    onChoose(Math.min(last, Math.round(((event.clientX - box.left) / box.width) * width)));
  }

  return (
    <figure className={styles.chart}>
      <figcaption>
        <span className="stamp muted">{plotted ? graphTitle(game) : agentsTitle}</span>
        <b>
          {openEnded
            ? t('replay.chart.move', { move: current })
            : t('replay.chart.moveOf', { move: current, last })}
        </b>
      </figcaption>
      <div
        className={styles.plot}
        onClick={seek}
        onPointerMove={(event) => event.buttons === 1 && seek(event)}
      >
        {plotted ? (
          <ChancePlot chances={plotted} span={width} competitive={isRace(game)} />
        ) : (
          <svg viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="none" aria-hidden>
            {steps.slice(0, -1).map(({ view }, move) => (
              <rect key={move} x={move} width={1} height={height} data-tone={view.turn?.team ?? 'neutral'} />
            ))}
            {lines.map(({ tone, left }) => (
              <polyline
                key={tone}
                data-tone={tone}
                points={steps
                  .flatMap(({ view }, move) => (isNaN(left(view)) ? [] : `${move},${height - left(view)}`))
                  .join(' ')}
              />
            ))}
          </svg>
        )}
        {plotted &&
          isRace(game) &&
          COLOURS.map((team) => (
            <span key={team} className={styles.side} data-tone={team}>
              <Emblem of={team} />
            </span>
          ))}
        {points.map(({ move, tone, text }, index) => (
          <span
            key={index}
            className={styles.point}
            style={{ left: across(move) }}
            data-tone={tone}
            title={text}
            aria-hidden
          >
            {index + 1}
          </span>
        ))}
        <span className={styles.cursor} style={{ left: across(current) }}>
          {lines.map(
            ({ tone, left }) =>
              tone !== 'brass' && (
                <span key={tone} data-tone={tone} style={{ bottom: `${(left(step.view) / height) * 100}%` }}>
                  <Emblem of={tone} />
                </span>
              ),
          )}
        </span>
        <input
          type="range"
          aria-label={t('replay.chart.slider')}
          aria-valuetext={
            chance === undefined
              ? spoken
              : t('analysis.graph.spoken', { move: spoken, chance: chanceText(game, chance) })
          }
          min={0}
          max={last}
          value={current}
          onChange={(event) => onChoose(event.target.valueAsNumber)}
        />
      </div>
      {chances && (
        <ChanceTools {...{ game, steps, chances, current, showsAgents }} onShowAgents={setShowsAgents} />
      )}
    </figure>
  );
}

export function TurningPoints({
  points,
  current,
  onChoose,
}: Pick<RaceChartProps, 'points' | 'current' | 'onChoose'>) {
  if (points.length === 0) return null;
  return (
    <section className={styles.points}>
      <h2 className="stamp muted">{t('replay.points.title')}</h2>
      <ol className="plain-list">
        {points.map(({ move, tone, text }, index) => (
          <li key={index}>
            <button
              type="button"
              aria-current={move === current ? 'step' : undefined}
              onClick={() => onChoose(move)}
            >
              <span className={styles.point} data-tone={tone} aria-hidden>
                {index + 1}
              </span>
              <span>{text}</span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
