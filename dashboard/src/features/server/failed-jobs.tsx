import type { FailedJob } from '@tradecraft/contracts';
import { reload, request } from '../../api';
import { t } from '../../i18n';
import { Button, LocalTime, Section, Table, useAction, type Column } from '../../ui';
import styles from './server.module.css';

const SHOWN = 5;

const columns = (): Column<FailedJob>[] => [
  {
    header: t('server.jobs.job'),
    cell: ({ queue, at }) => (
      <>
        <b>{queue}</b>
        <small className={styles.when}>
          <LocalTime at={at} format="relative" />
        </small>
      </>
    ),
  },
  { header: t('server.jobs.cause'), cell: ({ reason }) => <code className={styles.cause}>{reason}</code> },
];

export function FailedJobs({ jobs }: { jobs: FailedJob[] | null }) {
  const title = t('server.jobs.title');
  const clear = useAction(async () => {
    await request('DELETE /admin/server/failed-jobs');
    await reload('GET /admin/server');
  });
  if (!jobs?.length) {
    return (
      <Section title={title}>
        <p className="muted">{t(jobs ? 'server.jobs.none' : 'server.jobs.unknown')}</p>
      </Section>
    );
  }
  return (
    <Section
      title={title}
      lead={
        jobs.length > SHOWN
          ? t('server.jobs.leadOfMany', { shown: SHOWN, count: jobs.length })
          : t('server.jobs.lead')
      }
      actions={
        <Button busy={clear.busy} onClick={() => clear.run()}>
          {t('server.jobs.clear')}
        </Button>
      }
    >
      <Table
        caption={title}
        columns={columns()}
        rows={jobs.slice(0, SHOWN)}
        rowKey={({ queue, id }) => queue + id}
      />
    </Section>
  );
}
