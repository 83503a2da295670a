import type { TournamentOrder } from '@tradecraft/contracts';
import { Button, type ButtonProps, confirm, useAction } from '../../../ui';
import { sendOrder } from './live';

interface WarnedProps extends ButtonProps {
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

interface OrderButtonProps extends WarnedProps {
  tournament: { id: string };
  order: TournamentOrder;
}

export function OrderButton({ tournament, order, ...button }: OrderButtonProps) {
  return <ActionButton action={() => sendOrder(tournament.id, order)} {...button} />;
}
