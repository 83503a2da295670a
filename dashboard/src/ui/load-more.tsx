import { t } from '../i18n';
import { Button } from './button';

interface Pages {
  hasNextPage: boolean;
  isFetchingNextPage: boolean;
  fetchNextPage: () => unknown;
}

/** Goes under a list from `useRoutePages`. */
export function LoadMore({ query, label = t('ui.showMore') }: { query: Pages; label?: string }) {
  if (!query.hasNextPage) return null;
  return (
    <Button
      style={{ alignSelf: 'center' }}
      busy={query.isFetchingNextPage}
      onClick={() => void query.fetchNextPage()}
    >
      {label}
    </Button>
  );
}
