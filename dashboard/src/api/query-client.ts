import { QueryClient } from '@tanstack/react-query';
import { isTransient } from './api-error';

export const queryClient = new QueryClient({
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
