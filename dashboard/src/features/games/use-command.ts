import type { GameOrder } from '@tradecraft/contracts';
import { sendCommand } from '../../api';
import { requirePerson, useAction } from '../../ui';

/** Sends commands from a button. A visitor is asked for a name first, and a refusal becomes a toast. */
export function useCommand({ id }: { id: string }) {
  return useAction(async (order: GameOrder) => {
    if (await requirePerson()) await sendCommand(id, order);
  });
}
