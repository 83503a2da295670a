import type { ServerStatus } from '@tradecraft/contracts';
import { Download } from 'lucide-react';
import { saveFile } from '../../api';
import { Button, Row, Section, toast, useAction } from '../../ui';
import styles from './server.module.css';

const TARGETS = {
  embedded: { name: 'folder', setting: 'DATA_DIR=restored' },
  postgres: { name: 'database', setting: 'DATABASE_URL=postgres://…/restored' },
};

export function Backup({ database }: Pick<ServerStatus, 'database'>) {
  const { name, setting } = TARGETS[database];
  const download = useAction(async () => {
    await saveFile('GET /admin/server/backup');
    toast('The backup is in your downloads.');
  });
  return (
    <Section
      title="Backup"
      lead="One file with everything, taken while games go on. It holds sessions and the key of every game, so keep it private."
    >
      <Row>
        <Button variant="primary" icon={<Download />} busy={download.busy} onClick={() => download.run()}>
          Download a backup
        </Button>
      </Row>
      <h3 className={styles.subheading}>To restore it</h3>
      <ol className={styles.steps}>
        <li>Stop the server. A backup loads only into an empty database, so nothing is written over.</li>
        <li>
          Load the file into a new {name}:<code>{setting} tradecraft restore FILE</code>
        </li>
        <li>
          Start the server on that {name}:<code>{setting} tradecraft serve</code>
        </li>
      </ol>
      <p className="muted">
        The same file moves everything to another computer, with Postgres or without. In a checkout, write{' '}
        <code>npm run cli --</code> for <code>tradecraft</code>.
      </p>
    </Section>
  );
}
