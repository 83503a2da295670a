'use client';
import { MY_NOTIFICATIONS_TOPIC } from '@tradecraft/contracts';
import { Bell as BellIcon } from 'lucide-react';
import dynamic from 'next/dynamic';
import { useEffect, useState } from 'react';
import { useMe, useRoute } from '../../api';
import { t } from '../../i18n';
import { Button } from '../../ui/button';
import { usePreference } from '../../ui/preference';
import styles from './bell.module.css';

const BellPanel = dynamic(() => import('./bell-panel').then((loaded) => loaded.BellPanel), { ssr: false });
const PushRenewal = dynamic(() => import('./push').then((loaded) => loaded.PushRenewal), { ssr: false });

const MOST_COUNTED = 9;

function OwnBell({ person }: { person: string }) {
  const [isOpen, setOpen] = useState(false);
  const [pushDevice] = usePreference(`push.${person}`);
  const count = useRoute('GET /me/notifications/unread', {}, MY_NOTIFICATIONS_TOPIC).data?.unread ?? 0;
  useEffect(() => {
    // The installed app's icon shows it too.
    if ('setAppBadge' in navigator) navigator.setAppBadge(count).catch(() => {});
  }, [count]);

  return (
    <span className={styles.bell}>
      <Button
        variant="quiet"
        icon={<BellIcon />}
        aria-label={t('bell.label', { count })}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      />
      {count > 0 && (
        <span className={styles.count} aria-hidden>
          {count > MOST_COUNTED ? t('bell.many', { most: MOST_COUNTED }) : count}
        </span>
      )}
      {isOpen && <BellPanel onClose={() => setOpen(false)} />}
      {pushDevice && <PushRenewal />}
    </span>
  );
}

export function Bell() {
  const { person } = useMe();
  return person && <OwnBell key={person.id} person={person.id} />;
}
