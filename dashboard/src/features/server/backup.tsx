import type { ServerStatus } from '@tradecraft/contracts';
import { Download } from 'lucide-react';
import { saveFile } from '../../api';
import { rich, t } from '../../i18n';
import { Button, Row, Section, toast, useAction } from '../../ui';
import styles from './server.module.css';

export function Backup({ database }: Pick<ServerStatus, 'database'>) {
  const download = useAction(async () => {
    await saveFile('GET /admin/server/backup');
    toast(t('server.backup.saved'));
  });
  return (
    <Section title={t('server.backup.title')} lead={t('server.backup.lead')}>
      <Row>
        <Button variant="primary" icon={<Download />} busy={download.busy} onClick={() => download.run()}>
          {t('server.backup.download')}
        </Button>
      </Row>
      <h3 className={styles.subheading}>{t('server.backup.toRestore')}</h3>
      <ol className={styles.steps}>
        <li>{t('server.backup.stop')}</li>
        {(['load', 'start'] as const).map((step) => (
          <li key={step}>
            {t(`server.backup.${step}.${database}`)}
            <code>{t(`server.commands.${step}.${database}`)}</code>
          </li>
        ))}
      </ol>
      <p className="muted">
        {rich('server.backup.moving', {
          inCheckout: <code>{t('server.commands.inCheckout')}</code>,
          installed: <code>{t('server.commands.installed')}</code>,
        })}
      </p>
    </Section>
  );
}
