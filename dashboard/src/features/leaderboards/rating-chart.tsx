import type { RatingStep } from '@tradecraft/contracts';
import { locale, t } from '../../i18n';
import styles from './chart.module.css';

const GRID_STEPS = [10, 25, 50, 100, 250, 500, 1000];
const MOST_GRID_GAPS = 5;

function gridFor(ratings: number[]): number[] {
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const step = GRID_STEPS.find((size) => (most - least) / size < MOST_GRID_GAPS) ?? 2500;
  const from = Math.floor(least / step);
  return Array.from({ length: Math.floor(most / step) - from + 2 }, (_, line) => (from + line) * step);
}

const day = (at: number) => new Date(at).toLocaleDateString(locale, { dateStyle: 'medium' });

/** One step to the right for each game. Positions are percentages, so the text keeps its size at any width. */
export function RatingChart({ newestFirst }: { newestFirst: RatingStep[] }) {
  const steps = newestFirst.toReversed();
  const [first, last] = [steps[0], steps.at(-1)];
  if (!first || !last) return null;

  const ratings = [first.rating - first.change, ...steps.map(({ rating }) => rating)];
  const grid = gridFor(ratings);
  const [bottom = 0, top = 0] = [grid[0], grid.at(-1)];
  const x = (index: number) => (100 * index) / steps.length;
  const y = (rating: number) => (100 * (top - rating)) / (top - bottom);
  const line = ratings.map((rating, index) => `${x(index)},${y(rating)}`).join(' ');
  const summary = t('leaderboards.chart.summary', {
    from: first.rating - first.change,
    to: last.rating,
    games: steps.length,
    peak: Math.max(...ratings),
  });

  return (
    <figure className={styles.chart}>
      <svg role="img" aria-label={summary}>
        {grid.map((rating) => (
          <g key={rating} className={styles.grid}>
            <line x2="100%" y1={`${y(rating)}%`} y2={`${y(rating)}%`} />
            <text x="-8" y={`${y(rating)}%`}>
              {rating}
            </text>
          </g>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polygon className={styles.area} points={`0,100 ${line} 100,100`} />
          <polyline className={styles.line} points={line} />
        </svg>
        {steps.map(({ game, won, rating, opponent, endedAt }, index) => (
          <circle
            key={game}
            className={won ? styles.won : styles.lost}
            cx={`${x(index + 1)}%`}
            cy={`${y(rating)}%`}
            r={steps.length > 40 ? 2.5 : 4}
          >
            <title>
              {t(won ? 'leaderboards.chart.won' : 'leaderboards.chart.lost', {
                rating,
                opponent: opponent.name,
                day: day(endedAt),
              })}
            </title>
          </circle>
        ))}
      </svg>
      <figcaption className="muted">
        <span>{day(first.endedAt)}</span>
        <span aria-hidden>{t('leaderboards.chart.legend')}</span>
        <span>{day(last.endedAt)}</span>
      </figcaption>
    </figure>
  );
}
