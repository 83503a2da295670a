import type { TournamentOrder } from '@tradecraft/contracts';
import { ActionButton, type WarnedProps } from '../../../ui';
import { sendOrder } from './live';

interface OrderButtonProps extends WarnedProps {
  tournament: { id: string };
  order: TournamentOrder;
}

export function OrderButton({ tournament, order, ...button }: OrderButtonProps) {
  return <ActionButton action={() => sendOrder(tournament.id, order)} {...button} />;
}
