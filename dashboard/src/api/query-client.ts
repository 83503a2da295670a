import { QueryCache, QueryClient } from '@tanstack/react-query';
import { isTransient } from './api-error';

/** Each page picks its own moment, since a busy server refuses many at once. */
const ASK_AGAIN_MS = { least: 2000, most: 6000 };

/** A page that could not catch up goes on showing what it had, and no later signal need come. So it keeps asking. */
const queryCache = new QueryCache({
  onError(error, { queryKey, state }) {
    if (!isTransient(error) || state.data === undefined) return;
    const { least, most } = ASK_AGAIN_MS;
    const onScreen = { queryKey, exact: true, type: 'active', fetchStatus: 'idle' } as const;
    setTimeout(
      () => void queryClient.refetchQueries({ ...onScreen, predicate: (query) => !!query.state.error }),
      least + Math.random() * (most - least),
    );
  },
});

export const queryClient: QueryClient = new QueryClient({
  queryCache,
  defaultOptions: {
    // The browser calls itself offline on a network with no internet, where a server in the room still answers.
    queries: {
      networkMode: 'always',
      refetchOnReconnect: true,
      retry: (failures, error) => failures < 2 && isTransient(error),
    },
    mutations: { networkMode: 'always' },
  },
});
