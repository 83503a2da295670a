import { usePathname } from 'next/navigation';
import { useMe, useRoute, useRoutePages } from '../../../api';
import { t } from '../../../i18n';
import { Select, useLocationPart, useSearchParam } from '../../../ui';

/** The league in the page's address. It is undefined until the address is known, and null if it names none. */
export function useLeagueScope(): string | null | undefined {
  const [league] = useSearchParam('league');
  // After a link is followed, the new page renders once while the address is still the old one.
  return useLocationPart('pathname') === usePathname() ? league || null : undefined;
}

interface LeagueSelectProps {
  /** What the page shows when no league is chosen. */
  none: string;
  /** Which of the viewer's leagues to offer. */
  offers?: (league: string) => boolean;
  /** For a page that anyone may read: someone with no league of their own is offered the public ones. */
  open?: boolean;
}

export function LeagueSelect({ none, offers = () => true, open }: LeagueSelectProps) {
  const [chosen, choose] = useSearchParam('league');
  const { person, holds } = useMe();
  const list = holds('admin') ? 'all' : 'mine';
  const own = useRoutePages('GET /leagues', person ? { query: { list, limit: 100 } } : null).data;
  const needsOthers = open && (!person || own?.length === 0);
  const others = useRoutePages(
    'GET /leagues',
    needsOthers ? { query: { list: 'all', limit: 100 } } : null,
  ).data;
  const known = others ?? own ?? [];
  const current = useRoute('GET /leagues/:league', chosen ? { params: { league: chosen } } : null).data;
  const leagues = known.filter(({ id }) => offers(id));
  if (current && !leagues.some(({ id }) => id === current.id)) leagues.unshift(current);
  if (leagues.length === 0) return null;
  return (
    <Select
      label={t('leagues.scope.league')}
      hideLabel
      style={{ maxWidth: 'min(18rem, 90vw)' }}
      options={[{ value: '', label: none }, ...leagues.map(({ id, name }) => ({ value: id, label: name }))]}
      value={chosen ?? ''}
      onChange={(league) => choose(league || null)}
    />
  );
}
