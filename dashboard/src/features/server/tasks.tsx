import type { TaskStatus } from '@tradecraft/contracts';
import { reload, request } from '../../api';
import { rich, t } from '../../i18n';
import { Button, LocalTime, Panel, Row, Section, Stack, toast, useAction } from '../../ui';
import styles from './server.module.css';

function Failure({
  task: { kind, key, attempts, error, retryAt },
}: {
  task: TaskStatus['failures'][number];
}) {
  const retry = useAction(async () => {
    await request('POST /admin/server/tasks/retry', { body: { kind, key } });
    toast(t('server.retrying'));
    await reload('GET /admin/server');
  });
  return (
    <Panel>
      <Stack gap={3}>
        <p>
          <b>{kind}</b>
          <small className={styles.detail}>{key}</small>
          <small className={styles.detail}>
            {rich('server.tasks.attempts', { attempts, time: <LocalTime at={retryAt} format="time" /> })}
          </small>
        </p>
        <code className={styles.cause}>{error}</code>
        <Row>
          <Button busy={retry.busy} onClick={() => retry.run()}>
            {t('server.tasks.retry')}
          </Button>
        </Row>
      </Stack>
    </Panel>
  );
}

export function Tasks({ tasks: { scheduled, failing, failures } }: { tasks: TaskStatus }) {
  return (
    <Section title={t('server.tasks.title')} lead={t('server.tasks.lead', { scheduled, failing })}>
      {failures.map((task) => (
        <Failure key={`${task.kind}:${task.key}`} task={task} />
      ))}
    </Section>
  );
}
