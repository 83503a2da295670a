'use client';
import type { AuditEntry, Person } from '@tradecraft/contracts';
import { useState } from 'react';
import { useMe, usePages } from '../../api';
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
import { LeagueSelect, useLeagueScope } from '../leagues/shared/league-scope';
import { AdminPage } from './admin-page';
import styles from './admin.module.css';

const TITLE = 'Audit log';

function Action({ entry: { summary, person, note, game, tournament, league } }: { entry: AuditEntry }) {
  const place = [
    game && { label: 'Game', href: `/games/${game}` },
    tournament && { label: 'Tournament', href: `/tournaments/${tournament}` },
    league && { label: 'League', href: `/leagues/${league}` },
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
    </>
  );
}

function AuditLog({ league }: { league: string | null }) {
  const [actor, setActor] = useState<Person>();
  const entries = usePages<AuditEntry>('/audit', { league, actor: actor?.id });
  const columns: Column<AuditEntry>[] = [
    {
      header: 'Who did what',
      cell: (entry) => (
        <div className={styles.cell}>
          <button
            type="button"
            className={styles.actor}
            title="Show only their actions"
            onClick={() => setActor(entry.actor)}
          >
            <bdi>{entry.actor.name}</bdi>
          </button>
          <Action entry={entry} />
        </div>
      ),
    },
    {
      header: 'When',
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
              Show everyone’s
            </Button>
          }
        >
          Only the actions of <bdi>{actor.name}</bdi>.
        </Notice>
      )}
      <Loaded query={entries}>
        {(rows) =>
          rows.length === 0 ? (
            <EmptyState title="Nothing on record">
              Rulings, repairs and changes of role are listed here as they happen.
            </EmptyState>
          ) : (
            <Table
              caption="Staff actions, newest first"
              columns={columns}
              rows={rows}
              rowKey={({ id }) => id}
            />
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
  if (league === undefined || loading) return <PageSkeleton title={TITLE} />;
  // A league's organisers read its part of the log, and have no other admin page.
  if (league && !holds('admin'))
    return (
      <Page
        title={TITLE}
        eyebrow={<Link href={`/leagues/${encodeURIComponent(league)}`}>League</Link>}
        lead="Every action of this league’s staff."
      >
        <AuditLog league={league} />
      </Page>
    );
  return (
    <AdminPage
      title={TITLE}
      lead="Every staff action, newest first."
      actions={<LeagueSelect none="The whole site" />}
    >
      <AuditLog league={league} />
    </AdminPage>
  );
}
