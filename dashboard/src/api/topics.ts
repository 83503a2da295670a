'use client';
import type { QueryKey } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import { queryClient } from './query-client';
import { answering, connection, follow, pollWithoutSocket } from './socket';
import { useStore } from './store';

/** A busy topic costs at most one request in this time. */
const REST_MS = 300;
const POLL_EVERY_MS = 4000;
/** After a restart every page comes back at once, so each asks at a moment of its own within this time. */
const SPREAD_RETURN_MS = 2500;

const sleep = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

type Topic = string | null | undefined;
export type Topics = Topic | Topic[];

/** Fetches the queries under `queryKey` again when a topic changes, after each reconnection, and now and then while there is no socket. */
export function useTopic(topics: Topics, queryKey: QueryKey) {
  const wanted = [...new Set([topics].flat().filter(Boolean))].join(' ');
  const refetch = useEffectEvent(async () => {
    // A fetch under way may have read the old data, and react-query would join a first one, not repeat it.
    if (queryClient.isFetching({ queryKey }))
      await queryClient.refetchQueries({ queryKey, type: 'active' }, { cancelRefetch: false });
    await queryClient.invalidateQueries({ queryKey });
  });

  useEffect(() => {
    if (!wanted) return;
    let stale = false;
    let working = false;
    async function catchUp(waitMs = 0) {
      stale = true;
      if (working) return;
      working = true;
      await sleep(waitMs);
      while (stale) {
        stale = false;
        await refetch();
        await sleep(REST_MS);
      }
      working = false;
    }
    // The answer to `subscribe` starts a fetch too, so that no change falls between fetching and listening.
    const stops = wanted.split(' ').map((topic) => {
      const id = topic.slice(-64);
      let subscriptions = 0;
      let isBack = false;
      return follow({ type: 'subscribe', topic, id }, { type: 'unsubscribe', topic }, (message) => {
        if (message.type === 'hello' && subscriptions > 0) isBack = true;
        if (message.type === 'changed' && message.topic === topic) void catchUp();
        if (message.type !== 'ok' || message.id !== id) return;
        subscriptions++;
        void catchUp(isBack ? Math.random() * SPREAD_RETURN_MS : 0);
        isBack = false;
      });
    });
    stops.push(pollWithoutSocket(POLL_EVERY_MS, () => void (working || catchUp())));
    return () => stops.forEach((stop) => stop());
  }, [wanted]);
}

/** `polling` means that the socket is down, but HTTP keeps the page up to date. */
export function useConnection() {
  const [socket, isAnswering] = [useStore(connection), useStore(answering)];
  return socket === 'offline' && isAnswering ? 'polling' : socket;
}
