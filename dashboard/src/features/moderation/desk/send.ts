import type { GameOrder } from '@tradecraft/contracts';
import { reload, sendCommand } from '../../../api';

/** A refusal means that the case has moved on, so the desk is read again either way. */
export const sendFromDesk = (game: { id: string }, order: GameOrder) =>
  sendCommand(game.id, order).finally(() => reload('GET /cases'));
