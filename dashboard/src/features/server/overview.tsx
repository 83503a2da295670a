import type { NodeReport, ServerStatus } from '@tradecraft/contracts';
import { LocalTime, Notice, Panel, Section, Table, type Column } from '../../ui';
import styles from './server.module.css';

const ROLE_NAMES = { all: 'API and worker', api: 'API', worker: 'Worker' };

function Alerts({ status: { followers, nodes, failedJobs } }: { status: ServerStatus }) {
  return (
    <>
      {followers.map(
        ({ name, halt }) =>
          halt && (
            <Notice key={name} tone="danger">
              <p>
                <b>
                  “{name}” has halted at event {halt.position.toLocaleString()}.
                </b>{' '}
                It skips nothing, and goes on by itself once the cause is fixed.
              </p>
              <code className={styles.cause}>{halt.error}</code>
            </Notice>
          ),
      )}
      {nodes.every(({ role }) => role === 'api') && (
        <Notice tone="danger">
          <b>No worker is running.</b> Games go on, but lists, ratings, bots and tournaments wait for one.
          Start it with <code>tradecraft serve --role worker</code>.
        </Notice>
      )}
      {!failedJobs && (
        <Notice>
          <b>The job queue does not answer.</b> Games go on, and lists follow about a second later than usual.
        </Notice>
      )}
    </>
  );
}

export function Overview({ status }: { status: ServerStatus }) {
  const database = status.database === 'embedded' ? 'Embedded' : 'Postgres';
  const figures = {
    Connections: status.nodes.reduce((sum, { sockets }) => sum + sockets, 0).toLocaleString(),
    Events: status.events.toLocaleString(),
    Database: database,
    'Job queue': status.queue === 'redis' ? 'Redis' : database,
  };
  return (
    <>
      <Alerts status={status} />
      <Panel>
        <dl className={styles.figures}>
          {Object.entries(figures).map(([name, figure]) => (
            <div key={name}>
              <dt className="stamp muted">{name}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
      </Panel>
    </>
  );
}

const COLUMNS: Column<NodeReport>[] = [
  {
    header: 'Process',
    cell: ({ role, host, version }) => (
      <>
        <b>{ROLE_NAMES[role]}</b>
        <small className={styles.detail}>
          {version} on {host}
        </small>
      </>
    ),
  },
  {
    header: 'Started',
    optional: true,
    cell: ({ startedAt }) => <LocalTime at={startedAt} format="relative" />,
  },
  {
    header: 'Sockets',
    numeric: true,
    cell: ({ role, sockets }) => (role === 'worker' ? '–' : sockets.toLocaleString()),
  },
  {
    header: 'Memory',
    numeric: true,
    cell: ({ memoryBytes }) => `${Math.round(memoryBytes / 2 ** 20)}\u00a0MB`,
  },
];

export function Processes({ nodes }: { nodes: NodeReport[] }) {
  return (
    <Section title="Processes">
      <Table caption="Processes" columns={COLUMNS} rows={nodes} rowKey={({ id }) => id} />
    </Section>
  );
}
