import type { LeagueView } from '@tradecraft/contracts';
import type { ReactNode } from 'react';
import { useMe } from '../../../api';
import { t } from '../../../i18n';
import { Button, EmptyState, LoadedPage, Page, signInPath } from '../../../ui';
import { useLeagueOfPage } from './live';
import { LeagueLink } from './parts';

export function NotOrganiser({ title, back }: { title: string; back: string }) {
  const { person } = useMe();
  const wayOn = person ? (
    <Button href={back}>{t('leagues.organisersOnly.goBack')}</Button>
  ) : (
    <Button href={signInPath()}>{t('leagues.organisersOnly.signIn')}</Button>
  );
  return (
    <Page title={title} narrow>
      <EmptyState title={t('leagues.organisersOnly.title')} action={wayOn}>
        {t('leagues.organisersOnly.help')}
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
