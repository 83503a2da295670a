import { LOCAL_PATH, LONGEST_LOCAL_PATH, type ProviderId } from '@tradecraft/contracts';
import { request, useRoute } from '../../api';
import { useSearchParam } from '../../ui';

/** Undefined while loading. */
export const useSignInOptions = () => useRoute('GET /sign-in-options', {}).data;

/** The page that asked for a sign-in, if it is one of ours. */
export function useNextPage(): string | undefined {
  const [next] = useSearchParam('next');
  return next && next.length <= LONGEST_LOCAL_PATH && LOCAL_PATH.test(next) ? next : undefined;
}

export async function leaveFor(provider: ProviderId, next?: string) {
  const { url } = await request('POST /outside-sign-ins', { body: { provider, next } });
  location.assign(url);
}
