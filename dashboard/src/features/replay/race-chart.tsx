import { type GameView, MODE_INFO, type ReplayStep } from '@tradecraft/contracts';
import type { MouseEvent } from 'react';
import { rich, t } from '../../i18n';
import { Emblem } from '../../ui';
import { moveText } from './move-text';
import styles from './race-chart.module.css';
import type { TurningPoint } from './turning-points';

interface RaceChartProps {
  steps: readonly ReplayStep[];
  /** More moves may follow, and the chart must not tell how many. */
  openEnded: boolean;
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

/** The agents left after each move. It is also the slider that picks the move. */
export function RaceChart({ steps, openEnded, points, current, onChoose }: RaceChartProps) {
  const [deal, step] = [steps[0], steps[current]];
  if (!deal || !step) return null;
  const last = steps.length - 1;
  const width = openEnded ? (Math.floor(last / STRETCH) + 1) * STRETCH : Math.max(1, last);
  const height = Math.max(1, ...deal.view.teams.map(({ agents }) => agents));
  const across = (move: number) => `${(move / width) * 100}%`;
  const lines = linesOf(deal.view);

  function seek(event: MouseEvent<HTMLElement>) {
    const box = event.currentTarget.getBoundingClientRect();
    onChoose(Math.min(last, Math.round(((event.clientX - box.left) / box.width) * width)));
  }

  return (
    <figure className={styles.chart}>
      <figcaption>
        <span className="stamp muted">
          {deal.view.mode === 'duet'
            ? rich('replay.chart.agentsAndTurns', {
                turns: (content) => <span data-tone="brass">{content}</span>,
              })
            : t('replay.chart.agents')}
        </span>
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
          aria-valuetext={t('replay.chart.spokenMove', { move: current, text: moveText(step).text })}
          min={0}
          max={last}
          value={current}
          onChange={(event) => onChoose(event.target.valueAsNumber)}
        />
      </div>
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
