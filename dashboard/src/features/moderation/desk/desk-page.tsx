import { REPORTS_TOPIC } from '@tradecraft/contracts';
import { Scale, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMe, useRoute, withSearch } from '../../../api';
import { t } from '../../../i18n';
import { Button, LinkTabs, Page, PageSkeleton } from '../../../ui';
import { LeagueSelect, useLeagueScope } from '../../leagues/shared/league-scope';

/** More open reports than this show as this many. */
const MOST_COUNTED = 99;

const counted = (label: string, count = 0) => (count > 0 ? t('duty.tabWithCount', { label, count }) : label);

export const useMissedCases = (league: string | null) =>
  useRoute('GET /cases', { query: { league, list: 'missed' } }, 'cases');

export function DeskTabs({ league }: { league: string | null }) {
  const { person, holds } = useMe();
  const missed = useMissedCases(league).data?.items;
  const query = { league, list: 'open', limit: MOST_COUNTED } as const;
  const reports = useRoute('GET /reports', { query }, REPORTS_TOPIC).data?.items;
  const organises = league
    ? holds('organiser', league)
    : person?.grants.some(({ role }) => role !== 'moderator');
  const pages = [
    { label: t('duty.tab.cases'), path: '/desk' },
    { label: counted(t('duty.tab.missed'), missed?.length), path: '/desk/missed' },
    { label: counted(t('duty.tab.reports'), reports?.length), path: '/desk/reports' },
    ...(organises ? [{ label: t('duty.tab.figures'), path: '/desk/figures' }] : []),
  ];
  return (
    <LinkTabs
      label={t('desk.title')}
      pages={pages.map(({ label, path }) => ({ label, href: withSearch(path, { league }) }))}
    />
  );
}

/** Beside the title of each of the desk's pages. */
export function DeskLinks({ league }: { league: string | null }) {
  const { person, isStaffIn } = useMe();
  // With no league chosen the book is that of casual games, which a league's staff don't keep.
  const book = league ?? (isStaffIn(null) ? null : person?.grants[0]?.league);
  return (
    <>
      <LeagueSelect none={t('desk.allCases')} offers={isStaffIn} />
      <Button icon={<Scale />} href={withSearch('/precedents', { league: book })}>
        {t('desk.precedents')}
      </Button>
      {isStaffIn(null) && (
        <Button icon={<Users />} href="/desk/people">
          {t('desk.people.title')}
        </Button>
      )}
    </>
  );
}

/** The frame of the desk's other pages. */
export function DeskPage({
  lead,
  children,
}: {
  lead: string;
  children: (league: string | null) => ReactNode;
}) {
  const league = useLeagueScope();
  if (league === undefined) return <PageSkeleton title={t('desk.title')} />;
  return (
    <Page title={t('desk.title')} actions={<DeskLinks league={league} />}>
      <DeskTabs league={league} />
      <p className="muted">{lead}</p>
      {children(league)}
    </Page>
  );
}
