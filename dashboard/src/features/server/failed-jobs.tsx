import type { FailedJob } from '@tradecraft/contracts';
import { api, refresh } from '../../api';
import { Button, LocalTime, Section, Table, useAction, type Column } from '../../ui';
import styles from './server.module.css';

const SHOWN = 5;

const COLUMNS: Column<FailedJob>[] = [
  {
    header: 'Job',
    cell: ({ queue, at }) => (
      <>
        <b>{queue}</b>
        <small className={styles.when}>
          <LocalTime at={at} format="relative" />
        </small>
      </>
    ),
  },
  { header: 'Cause', cell: ({ reason }) => <code className={styles.cause}>{reason}</code> },
];

export function FailedJobs({ jobs }: { jobs: FailedJob[] | null }) {
  const clear = useAction(async () => {
    await api.delete('/admin/server/failed-jobs');
    await refresh('/admin/server');
  });
  if (!jobs?.length) {
    return (
      <Section title="Failed jobs">
        <p className="muted">{jobs ? 'None.' : 'Unknown until the job queue answers.'}</p>
      </Section>
    );
  }
  return (
    <Section
      title="Failed jobs"
      lead={`${jobs.length > SHOWN ? `The latest ${SHOWN} of ${jobs.length}. ` : ''}Their work is tried again by itself, so only a cause that keeps coming back needs you.`}
      actions={
        <Button busy={clear.busy} onClick={() => clear.run()}>
          Clear the list
        </Button>
      }
    >
      <Table
        caption="Failed jobs"
        columns={COLUMNS}
        rows={jobs.slice(0, SHOWN)}
        rowKey={({ queue, id }) => queue + id}
      />
    </Section>
  );
}
