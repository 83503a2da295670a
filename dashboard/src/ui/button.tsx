import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import styles from './button.module.css';
import { Link } from './link';

export interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  size?: 'small' | 'normal';
  /** With no children, also give an `aria-label`. */
  icon?: ReactNode;
  /** Shows a spinner and ignores clicks, but keeps the focus. */
  busy?: boolean;
  /** Makes it a link. */
  href?: string;
  /** The `href` is a file or a route of the server, and not a page of the dashboard. */
  download?: boolean | string;
}

export function Button({
  variant = 'secondary',
  size,
  icon,
  busy,
  href,
  download,
  className,
  children,
  onClick,
  ...rest
}: ButtonProps) {
  const shared = {
    className: clsx(
      styles.button,
      styles[variant],
      size === 'small' && styles.small,
      !children && styles.square,
      className,
    ),
    'aria-label': rest['aria-label'],
    title: rest.title ?? (children ? undefined : rest['aria-label']),
    children: (
      <>
        {busy ? <span className={styles.spinner} /> : icon}
        {children}
      </>
    ),
  };
  if (href !== undefined)
    return download ? <a href={href} download={download} {...shared} /> : <Link href={href} {...shared} />;
  return (
    <button
      type="button"
      aria-busy={busy}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
      {...shared}
    />
  );
}
