import type { GameOrder } from '@tradecraft/contracts';
import { Button, type ButtonProps, confirm } from '../../ui';
import { useCommand } from './use-command';

interface CommandButtonProps extends ButtonProps {
  game: { id: string };
  order: GameOrder;
  /** Asks before sending. */
  warning?: Parameters<typeof confirm>[0];
}

export function CommandButton({ game, order, warning, ...button }: CommandButtonProps) {
  const { run, busy } = useCommand(game);
  async function send() {
    if (!warning || (await confirm(warning))) run(order);
  }
  return <Button busy={busy} onClick={() => void send()} {...button} />;
}
