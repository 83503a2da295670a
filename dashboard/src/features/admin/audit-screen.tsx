'use client';
import type { AuditEntry, Person } from '@tradecraft/contracts';
import { useState } from 'react';
import { useMe, useRoutePages } from '../../api';
import { t } from '../../i18n';
import {
  Button,
  type Column,
  EmptyState,
  Link,
  Loaded,
  LoadMore,
  LocalTime,
  Notice,
  Page,
  PageSkeleton,
  Stack,
  Table,
} from '../../ui';
import { HiddenNote, HideNote } from '../leagues/shared/hide-note';
import { LeagueSelect, useLeagueScope } from '../leagues/shared/league-scope';
import { AdminPage } from './admin-page';
import styles from './admin.module.css';

function Action({
  entry: { summary, person, note, noteId, noteHidden, game, tournament, league },
}: {
  entry: AuditEntry;
}) {
  const place = [
    game && { label: t('admin.audit.game'), href: `/games/${game}` },
    tournament && { label: t('admin.audit.tournament'), href: `/tournaments/${tournament}` },
    league && { label: t('admin.audit.league'), href: `/leagues/${league}` },
  ].find(Boolean);
  return (
    <>
      <span>
        {summary}
        {person && (
          <>
            : <bdi>{person.name}</bdi>
          </>
        )}
        {place && (
          <>
            {' '}
            · <Link href={place.href}>{place.label}</Link>
          </>
        )}
      </span>
      {note && (
        <q dir="auto" className="muted">
          {note}
        </q>
      )}
      {noteHidden && <HiddenNote />}
      {noteId && (
        <span>
          <HideNote id={noteId} hidden={noteHidden} />
        </span>
      )}
    </>
  );
}

function AuditLog({ league }: { league: string | null }) {
  const [actor, setActor] = useState<Person>();
  const entries = useRoutePages('GET /audit', { query: { league, actor: actor?.id } });
  const columns: Column<AuditEntry>[] = [
    {
      header: t('admin.audit.who'),
      cell: (entry) => (
        <div className={styles.cell}>
          <button
            type="button"
            className={styles.actor}
            title={t('admin.audit.showTheirs')}
            onClick={() => setActor(entry.actor)}
          >
            <bdi>{entry.actor.name}</bdi>
          </button>
          <Action entry={entry} />
        </div>
      ),
    },
    {
      header: t('admin.audit.when'),
      numeric: true,
      cell: ({ at }) => (
        <div className={`muted ${styles.when}`}>
          <LocalTime at={at} />
        </div>
      ),
    },
  ];
  return (
    <Stack>
      {actor && (
        <Notice
          tone="neutral"
          actions={
            <Button size="small" onClick={() => setActor(undefined)}>
              {t('admin.audit.showAll')}
            </Button>
          }
        >
          {t('admin.audit.onlyOf', { name: actor.name })}
        </Notice>
      )}
      <Loaded query={entries}>
        {(rows) =>
          rows.length === 0 ? (
            <EmptyState title={t('admin.audit.empty')}>{t('admin.audit.emptyText')}</EmptyState>
          ) : (
            <Table caption={t('admin.audit.caption')} columns={columns} rows={rows} rowKey={({ id }) => id} />
          )
        }
      </Loaded>
      <LoadMore query={entries} />
    </Stack>
  );
}

export function AuditScreen() {
  const league = useLeagueScope();
  const { loading, holds } = useMe();
  if (league === undefined || loading) return <PageSkeleton title={t('admin.audit.title')} />;
  // A league's organisers read its part of the log, and have no other admin page.
  if (league && !holds('admin'))
    return (
      <Page
        title={t('admin.audit.title')}
        eyebrow={<Link href={`/leagues/${encodeURIComponent(league)}`}>{t('admin.audit.league')}</Link>}
        lead={t('admin.audit.leagueLead')}
      >
        <AuditLog league={league} />
      </Page>
    );
  return (
    <AdminPage
      title={t('admin.audit.title')}
      lead={t('admin.audit.siteLead')}
      actions={<LeagueSelect none={t('admin.audit.wholeSite')} />}
    >
      <AuditLog league={league} />
    </AdminPage>
  );
}
