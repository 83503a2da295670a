'use client';
import { MY_NOTIFICATIONS_TOPIC } from '@tradecraft/contracts';
import { useRoute } from '../../api';
import { ownZone, t } from '../../i18n';
import { Dialog, Link, Loaded, Row, toastError } from '../../ui';
import { InboxItems, markRead } from './inbox-items';
import styles from './notifications.module.css';
import { PushInvitation } from './push-invitation';

const SHOWN = 6;

/** What it has shown counts as read once it closes. */
export function BellPanel({ onClose }: { onClose: () => void }) {
  const query = { limit: SHOWN, timeZone: ownZone() };
  const inbox = useRoute('GET /me/notifications', { query }, MY_NOTIFICATIONS_TOPIC);
  const shown = inbox.data?.items ?? [];
  function close() {
    onClose();
    markRead(shown).catch(toastError);
  }
  return (
    <Dialog title={t('notifications.title')} onClose={close}>
      <Row spread>
        <Link className={styles.link} href="/me/notifications" onClick={close}>
          {t('notifications.all')}
        </Link>
        <Link className={styles.link} href="/me/notifications/settings" onClick={close}>
          {t('notifications.settingsLink')}
        </Link>
      </Row>
      <Loaded query={inbox}>{({ items }) => <InboxItems items={items} onFollow={close} />}</Loaded>
      {shown.length > 0 && <PushInvitation />}
    </Dialog>
  );
}
