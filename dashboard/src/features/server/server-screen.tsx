'use client';
import type { ServerStatus } from '@tradecraft/contracts';
import { useQuery } from '@tanstack/react-query';
import { api } from '../../api';
import { Loaded, LocalTime, Notice, Stack } from '../../ui';
import { AdminPage } from '../admin/admin-page';
import { Backup } from './backup';
import { FailedJobs } from './failed-jobs';
import { Followers } from './followers';
import { Overview, Processes } from './overview';
import styles from './server.module.css';

const ASK_EVERY_MS = 2000;

function Server() {
  // It polls, since a push would travel through the very parts that this page watches.
  const query = useQuery({
    queryKey: ['/admin/server'],
    queryFn: () => api.get<ServerStatus>('/admin/server'),
    refetchInterval: ASK_EVERY_MS,
    retry: false,
  });
  return (
    <Loaded query={query}>
      {(status) => (
        <>
          {query.error && (
            <Notice tone="danger">
              {query.error.message} These figures are from{' '}
              <LocalTime at={query.dataUpdatedAt} format="time" />.
            </Notice>
          )}
          <Overview status={status} />
          <div className={styles.columns}>
            <Followers status={status} />
            <Stack gap={6}>
              <Processes nodes={status.nodes} />
              <FailedJobs jobs={status.failedJobs} />
              <Backup database={status.database} />
            </Stack>
          </div>
        </>
      )}
    </Loaded>
  );
}

export function ServerScreen() {
  return (
    <AdminPage title="Server">
      <Server />
    </AdminPage>
  );
}
