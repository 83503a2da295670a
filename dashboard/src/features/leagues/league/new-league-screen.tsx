'use client';
import { usualPack } from '@tradecraft/contracts';
import { useRouter } from 'next/navigation';
import { reload, request } from '../../../api';
import { language, ownZone, t } from '../../../i18n';
import { Link, Page, Panel, requirePerson, Skeleton, useLocationPart } from '../../../ui';
import { LeagueForm, type LeagueSettings } from './league-form';

export function NewLeagueScreen() {
  const router = useRouter();
  // The prerendered page would hold the time zone of the machine that built it.
  const inBrowser = useLocationPart('origin') !== null;

  async function create(settings: LeagueSettings) {
    if (!(await requirePerson())) return;
    const league = await request('POST /leagues', { body: settings });
    await reload('GET /me');
    router.push(`/leagues/${league.id}`);
  }

  return (
    <Page
      narrow
      eyebrow={<Link href="/leagues">{t('leagues.create.leagues')}</Link>}
      title={t('leagues.create.newLeague')}
      lead={t('leagues.create.newLeagueLead')}
    >
      <Panel>
        {inBrowser ? (
          <LeagueForm
            submit={t('leagues.create.createLeague')}
            onSubmit={create}
            initial={{
              name: '',
              description: '',
              visibility: 'public',
              timeZone: ownZone(),
              language,
              mode: 'classic',
              pack: usualPack('classic', language) ?? null,
              preset: 'standard',
              rules: {},
            }}
          />
        ) : (
          <Skeleton rows={6} />
        )}
      </Panel>
    </Page>
  );
}
