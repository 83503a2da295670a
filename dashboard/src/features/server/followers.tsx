import type { RebuildProgress, ServerStatus } from '@tradecraft/contracts';
import { RefreshCw } from 'lucide-react';
import { api, refresh } from '../../api';
import { Badge, Button, confirm, Notice, Section, Table, toast, useAction, type Column } from '../../ui';
import styles from './server.module.css';

type Follower = ServerStatus['followers'][number];

const WARNING = {
  title: 'Rebuild the read models?',
  body: 'Lists, the archive, the desk and the leaderboards are emptied one by one, and filled again from the log. Each is incomplete until its turn is done. Games go on, and nothing is lost.',
  action: 'Start the rebuild',
};

/** Events are handled in batches, so a few always wait while games go on. */
const ORDINARY_LAG = 100;

function stateOf({ halt, lag }: Follower) {
  if (halt) return <Badge tone="danger">Halted</Badge>;
  return lag > ORDINARY_LAG ? <Badge tone="brass">Behind</Badge> : <Badge tone="good">Current</Badge>;
}

const COLUMNS: Column<Follower>[] = [
  { header: 'Name', cell: ({ name }) => name },
  { header: 'State', cell: stateOf },
  { header: 'Lag', numeric: true, cell: ({ lag }) => lag.toLocaleString() },
];

function Rebuilding({
  progress: { projection, position, head, step, steps },
}: {
  progress: RebuildProgress;
}) {
  return (
    <Notice>
      <label className={styles.progress}>
        Rebuilding “{projection}”, {step} of {steps}
        <progress max={steps} value={step - 1 + position / Math.max(1, head)} />
      </label>
    </Notice>
  );
}

export function Followers({ status: { followers, nodes } }: { status: ServerStatus }) {
  const progress = nodes.find(({ rebuilding }) => rebuilding)?.rebuilding;
  const rebuild = useAction(async () => {
    if (!(await confirm(WARNING))) return;
    await api.post('/admin/server/rebuild');
    toast('The rebuild has started.');
    await refresh('/admin/server');
  });
  return (
    <Section
      title="Projections"
      lead="They follow the log to keep lists and tournaments up to date. Lag is the number of events still to handle."
      actions={
        <Button icon={<RefreshCw />} busy={rebuild.busy || Boolean(progress)} onClick={() => rebuild.run()}>
          Rebuild
        </Button>
      }
    >
      {progress && <Rebuilding progress={progress} />}
      <Table caption="Projections" columns={COLUMNS} rows={followers} rowKey={({ name }) => name} />
    </Section>
  );
}
