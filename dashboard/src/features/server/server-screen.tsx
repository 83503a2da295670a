'use client';
import { useQuery } from '@tanstack/react-query';
import { request } from '../../api';
import { rich, t } from '../../i18n';
import { Loaded, LocalTime, Notice, Stack } from '../../ui';
import { AdminPage } from '../admin/admin-page';
import { Alerts } from './alerts';
import { Backup } from './backup';
import { FailedJobs } from './failed-jobs';
import { Followers } from './followers';
import { Mail } from './mail';
import { Overview, Processes } from './overview';
import styles from './server.module.css';
import { Tasks } from './tasks';

const ASK_EVERY_MS = 2000;

function Server() {
  // It polls, since a push would travel through the very parts that this page watches.
  const query = useQuery({
    queryKey: ['/admin/server'],
    queryFn: () => request('GET /admin/server'),
    refetchInterval: ASK_EVERY_MS,
    retry: false,
  });
  return (
    <Loaded query={query}>
      {(status) => (
        <>
          {query.error && (
            <Notice tone="danger">
              {rich('server.stale', {
                problem: query.error.message,
                time: <LocalTime at={query.dataUpdatedAt} format="time" />,
              })}
            </Notice>
          )}
          <Alerts status={status} />
          <Overview status={status} />
          <div className={styles.columns}>
            <Stack gap={6}>
              <Followers status={status} />
              <Tasks tasks={status.tasks} />
              <FailedJobs jobs={status.failedJobs} />
              <Processes nodes={status.nodes} />
            </Stack>
            <Stack gap={6}>
              <Mail />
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
    <AdminPage title={t('server.title')}>
      <Server />
    </AdminPage>
  );
}
