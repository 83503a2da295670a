'use client';
import type { LeagueView } from '@tradecraft/contracts';
import { useRouter } from 'next/navigation';
import { api, refresh } from '../../../api';
import { Link, Page, Panel, requirePerson, Skeleton, useLocationPart } from '../../../ui';
import { LeagueForm, type LeagueSettings } from './league-form';

export function NewLeagueScreen() {
  const router = useRouter();
  // The prerendered page would hold the time zone of the machine that built it.
  const inBrowser = useLocationPart('origin') !== null;

  async function create(settings: LeagueSettings) {
    if (!(await requirePerson())) return;
    const league = await api.post<LeagueView>('/leagues', settings);
    await refresh('/me');
    router.push(`/leagues/${league.id}`);
  }

  return (
    <Page
      narrow
      eyebrow={<Link href="/leagues">Leagues</Link>}
      title="New league"
      lead="A league holds teams, rules and tournaments, be it for years or for one night. You become its organiser, and can change all of this later."
    >
      <Panel>
        {inBrowser ? (
          <LeagueForm
            submit="Create the league"
            onSubmit={create}
            initial={{
              name: '',
              description: '',
              visibility: 'public',
              timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
              mode: 'classic',
              pack: null,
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
