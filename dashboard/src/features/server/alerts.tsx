import type { FollowerReport, ServerStatus } from '@tradecraft/contracts';
import { request } from '../../api';
import { rich, t } from '../../i18n';
import { Button, Notice, Row, Stack, toast, useAction } from '../../ui';
import styles from './server.module.css';

function HeldStreams({ follower: { name, heldStreams, held } }: { follower: FollowerReport }) {
  const retry = useAction(async () => {
    await request('POST /admin/server/held-streams/retry');
    toast(t('server.retrying'));
  });
  return (
    <Notice tone="danger">
      <Stack gap={3}>
        <p>{rich('server.alerts.held', { name, count: heldStreams })}</p>
        {held.map(({ stream, attempts, events, error }) => (
          <p key={stream}>
            <small className={styles.detail}>{t('server.held.where', { stream, attempts, events })}</small>
            <code className={styles.cause}>{error}</code>
          </p>
        ))}
        <Row>
          <Button busy={retry.busy} onClick={() => retry.run()}>
            {t('server.held.retry')}
          </Button>
        </Row>
      </Stack>
    </Notice>
  );
}

function FollowerAlert({ follower }: { follower: FollowerReport }) {
  const { name, halt, rebuild, heldStreams, frozen } = follower;
  if (frozen) return <Notice tone="danger">{rich('server.alerts.frozen', { name })}</Notice>;
  if (heldStreams > 0) return <HeldStreams follower={follower} />;
  if (!halt) return null;
  const { position, error } = halt;
  const what = rebuild?.halt?.position === position ? 'rebuildHalted' : 'halted';
  return (
    <Notice tone="danger">
      <p>{rich(`server.alerts.${what}`, { name, position })}</p>
      <code className={styles.cause}>{error}</code>
    </Notice>
  );
}

export function Alerts({ status }: { status: ServerStatus }) {
  const { databaseFault, followers, nodes, tasks, failedJobs } = status;
  return (
    <>
      {databaseFault && (
        <Notice tone="danger">
          <p>{rich(`server.alerts.database.${databaseFault.kind}`, {})}</p>
          <code className={styles.cause}>{databaseFault.cause}</code>
        </Notice>
      )}
      {followers.map((follower) => (
        <FollowerAlert key={follower.name} follower={follower} />
      ))}
      {tasks.failing > 0 && (
        <Notice tone="danger">{rich('server.alerts.tasks', { count: tasks.failing })}</Notice>
      )}
      {nodes.every(({ role }) => role === 'api') && (
        <Notice tone="danger">
          {rich('server.alerts.noWorker', { command: <code>{t('server.commands.worker')}</code> })}
        </Notice>
      )}
      {!failedJobs && <Notice>{rich('server.alerts.queueAway', {})}</Notice>}
    </>
  );
}
