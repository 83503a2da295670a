import type { CaseFile } from '@tradecraft/contracts';
import { useEffect } from 'react';
import { sendCommand } from '../../../api';

const SIGNS_OF_LIFE = ['pointerdown', 'keydown'] as const;

/**
 * Tells the table that a moderator has come to its challenge. A desk opens a case by itself, also in an empty room,
 * so then it waits for a tap or a key.
 */
export function useArrival({ case: item, game }: CaseFile, wasAskedFor: boolean) {
  const isAwaited = item.kind === 'challenge' && game.case?.openedAt === item.openedAt && !game.case.attended;
  useEffect(() => {
    if (!isAwaited) return;
    const listening = new AbortController();
    function arrive() {
      listening.abort();
      // A refusal means that the case is over, which the page is about to show.
      sendCommand(game.id, { type: 'attend-case' }).catch(() => undefined);
    }
    if (wasAskedFor) arrive();
    else for (const sign of SIGNS_OF_LIFE) addEventListener(sign, arrive, { signal: listening.signal });
    return () => listening.abort();
  }, [isAwaited, wasAskedFor, game.id]);
}
