import type { NodeReport, ServerStatus } from '@tradecraft/contracts';
import { t } from '../../i18n';
import { LocalTime, Panel, Section, Table, type Column } from '../../ui';
import styles from './server.module.css';

export function Overview({ status: { nodes, events, database, queue } }: { status: ServerStatus }) {
  const figures = [
    ['connections', t('server.number', { value: nodes.reduce((sum, { sockets }) => sum + sockets, 0) })],
    ['events', t('server.number', { value: events })],
    ['database', t(`server.store.${database}`)],
    ['queue', t(`server.store.${queue === 'redis' ? queue : database}`)],
  ] as const;
  return (
    <Panel>
      <dl className={styles.figures}>
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt className="stamp muted">{t(`server.figures.${name}`)}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}

const columns = (): Column<NodeReport>[] => [
  {
    header: t('server.processes.process'),
    cell: ({ role, host, version }) => (
      <>
        <b>{t(`server.processes.role.${role}`)}</b>
        <small className={styles.detail}>{t('server.processes.where', { version, host })}</small>
      </>
    ),
  },
  {
    header: t('server.processes.started'),
    optional: true,
    cell: ({ startedAt }) => <LocalTime at={startedAt} format="relative" />,
  },
  {
    header: t('server.processes.sockets'),
    numeric: true,
    cell: ({ role, sockets }) => (role === 'worker' ? '–' : t('server.number', { value: sockets })),
  },
  {
    header: t('server.processes.memory'),
    numeric: true,
    cell: ({ memoryBytes }) => t('server.processes.megabytes', { value: Math.round(memoryBytes / 2 ** 20) }),
  },
];

export function Processes({ nodes }: { nodes: NodeReport[] }) {
  const title = t('server.processes.title');
  return (
    <Section title={title}>
      <Table caption={title} columns={columns()} rows={nodes} rowKey={({ id }) => id} />
    </Section>
  );
}
