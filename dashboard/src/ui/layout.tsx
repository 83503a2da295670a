import clsx from 'clsx';
import type { ComponentProps, CSSProperties } from 'react';
import styles from './layout.module.css';

interface BoxProps extends ComponentProps<'div'> {
  /** A step of the `--space-N` scale. */
  gap?: 1 | 2 | 3 | 4 | 5 | 6;
}

function Box({ gap, style, ...rest }: BoxProps) {
  return <div style={gap ? { gap: `var(--space-${gap})`, ...style } : style} {...rest} />;
}

export function Stack({ className, ...rest }: BoxProps) {
  return <Box className={clsx(styles.stack, className)} {...rest} />;
}

/** Side by side, wrapping. `spread` pushes the ends apart. */
export function Row({ className, spread, ...rest }: BoxProps & { spread?: boolean }) {
  return <Box className={clsx(styles.row, spread && styles.spread, className)} {...rest} />;
}

/** As many columns as fit, each at least `min` wide. */
export function Grid({ className, min = '18rem', ...rest }: BoxProps & { min?: string }) {
  return <Box className={clsx(styles.grid, className)} style={{ '--min': min } as CSSProperties} {...rest} />;
}

/** A sheet of paper on the desk. */
export function Panel({ className, ...rest }: BoxProps) {
  return <Box className={clsx(styles.stack, styles.panel, className)} {...rest} />;
}
