import styles from './chance-plot.module.css';

interface ChancePlotProps {
  chances: readonly number[];
  /** The moves that fill its width. */
  span?: number;
  competitive: boolean;
}

/** It fills its parent. Red's share, or that of success, lies under the line. */
export function ChancePlot({
  chances,
  span = Math.max(1, chances.length - 1),
  competitive,
}: ChancePlotProps) {
  const line = chances.map((chance, move) => `${move},${1 - chance}`).join(' ');
  const toEdge = (edge: number) => `0,${edge} ${line} ${chances.length - 1},${edge}`;
  return (
    <svg className={styles.plot} viewBox={`0 0 ${span} 1`} preserveAspectRatio="none" aria-hidden>
      <polygon points={toEdge(1)} data-tone={competitive ? 'red' : 'good'} />
      <polygon points={toEdge(0)} data-tone={competitive ? 'blue' : 'neutral'} />
      <line x2={span} y1={0.5} y2={0.5} />
      <path d={`M${line}`} />
    </svg>
  );
}
