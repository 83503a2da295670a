'use client';
import type { QueryKey } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import { queryClient } from './queries';
import { connection, follow } from './socket';
import { useStore } from './store';

/** A busy topic costs at most one request in this time. */
const REST_MS = 300;

/** Fetches the queries under `queryKey` again when the topic changes, and after each reconnection. */
export function useTopic(topic: string | null, queryKey: QueryKey) {
  const refetch = useEffectEvent(async () => {
    // A fetch under way may have read the old data, and react-query would join a first one, not repeat it.
    if (queryClient.isFetching({ queryKey }))
      await queryClient.refetchQueries({ queryKey, type: 'active' }, { cancelRefetch: false });
    await queryClient.invalidateQueries({ queryKey });
  });

  useEffect(() => {
    if (topic === null) return;
    let stale = false;
    let working = false;
    async function catchUp() {
      stale = true;
      if (working) return;
      working = true;
      while (stale) {
        stale = false;
        await refetch();
        await new Promise((resolve) => setTimeout(resolve, REST_MS));
      }
      working = false;
    }
    // The answer to `subscribe` starts a fetch too, so that no change falls between fetching and listening.
    const id = topic.slice(-64);
    return follow({ type: 'subscribe', topic, id }, { type: 'unsubscribe', topic }, (message) => {
      if (
        (message.type === 'changed' && message.topic === topic) ||
        (message.type === 'ok' && message.id === id)
      )
        void catchUp();
    });
  }, [topic]);
}

export const useConnection = () => useStore(connection);
