'use client';
import { Button, type ButtonProps } from './button';
import { confirm } from './confirm';
import { useAction } from './toast';

export interface WarnedProps extends ButtonProps {
  /** Asks first. */
  warning?: Parameters<typeof confirm>[0];
}

export function ActionButton({
  action,
  warning,
  ...button
}: WarnedProps & { action: () => Promise<unknown> }) {
  const { run, busy } = useAction(action);
  async function act() {
    if (!warning || (await confirm(warning))) run();
  }
  return <Button busy={busy} onClick={() => void act()} {...button} />;
}
