import type { LeagueView, LeagueViewer } from '@tradecraft/contracts';
import type { ComponentProps, ReactNode } from 'react';
import { useMe } from '../../../api';
import {
  Button,
  EmptyState,
  ErrorState,
  Link,
  type Loaded,
  Page,
  PageSkeleton,
  signInPath,
} from '../../../ui';
import { useLeagueOfPage } from './live';

interface LoadedPageProps<Data> extends Omit<ComponentProps<typeof Loaded<Data>>, 'skeleton'> {
  /** The title until there is a better one. */
  title: string;
}

export function LoadedPage<Data>({ title, query, children }: LoadedPageProps<Data>) {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <PageSkeleton title={title} />;
  return (
    <Page title={title} narrow>
      <ErrorState error={query.error} onRetry={query.refetch} />
    </Page>
  );
}

export function NotOrganiser({ title, back }: { title: string; back: string }) {
  const { person } = useMe();
  const wayOn = person ? <Button href={back}>Go back</Button> : <Button href={signInPath()}>Sign in</Button>;
  return (
    <Page title={title} narrow>
      <EmptyState title="For the league’s organisers" action={wayOn}>
        One of them can give you the role, in the league’s settings.
      </EmptyState>
    </Page>
  );
}

export const LeagueLink = ({ league }: { league: { id: string; name: string } }) => (
  <Link href={`/leagues/${league.id}`}>
    <bdi>{league.name}</bdi>
  </Link>
);

interface OrganiserPageProps {
  title: string;
  lead?: string;
  children: (league: LeagueView) => ReactNode;
}

/** A page under `/leagues/ID` that is for the league's organisers. */
export function OrganiserPage({ title, lead, children }: OrganiserPageProps) {
  return (
    <LoadedPage title={title} query={useLeagueOfPage()}>
      {(league) =>
        league.you.organiser ? (
          <Page title={title} lead={lead} eyebrow={<LeagueLink league={league} />}>
            {children(league)}
          </Page>
        ) : (
          <NotOrganiser title={title} back={`/leagues/${league.id}`} />
        )
      }
    </LoadedPage>
  );
}

export const captains = ({ team }: LeagueViewer, id: string | undefined) =>
  team?.role === 'captain' && team.id === id;
