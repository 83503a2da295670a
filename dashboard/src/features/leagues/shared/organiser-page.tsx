import type { LeagueView } from '@tradecraft/contracts';
import type { ReactNode } from 'react';
import { useMe } from '../../../api';
import { Button, EmptyState, LoadedPage, Page, signInPath } from '../../../ui';
import { useLeagueOfPage } from './live';
import { LeagueLink } from './parts';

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

interface OrganiserPageProps {
  title: string;
  lead?: string;
  children: (league: LeagueView) => ReactNode;
}

/** A page under `/leagues/ID` that is for the league's organisers. */
export function OrganiserPage({ title, lead, children }: OrganiserPageProps) {
  return (
    <LoadedPage narrow title={title} query={useLeagueOfPage()}>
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
