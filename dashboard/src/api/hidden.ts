'use client';
import { HIDDEN_TOPIC as topic } from '@tradecraft/contracts';
import { useEffect } from 'react';
import { queryClient } from './query-client';
import { follow } from './socket';

async function readEverythingAgain() {
  // A first fetch under way may have read the old text, and react-query would join it, not repeat it.
  await queryClient.refetchQueries({ fetchStatus: 'fetching' }, { cancelRefetch: false });
  // What no screen shows now would flash by on the way back to it.
  queryClient.removeQueries({ type: 'inactive', predicate: (query) => query.getObserversCount() === 0 });
  await queryClient.invalidateQueries();
}

/** Takes hidden text off whichever page is open, also if it was hidden while the page was offline. */
export function useHiding() {
  useEffect(() => {
    let subscriptions = 0;
    return follow({ type: 'subscribe', topic, id: topic }, { type: 'unsubscribe', topic }, (message) => {
      const isBack = message.type === 'ok' && message.id === topic && ++subscriptions > 1;
      if (isBack || (message.type === 'changed' && message.topic === topic)) void readEverythingAgain();
    });
  }, []);
}
