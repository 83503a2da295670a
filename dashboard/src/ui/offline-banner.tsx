'use client';
import { WifiOff } from 'lucide-react';
import { useConnection } from '../api';
import { t } from '../i18n';
import styles from './offline-banner.module.css';

export function OfflineBanner() {
  const connection = useConnection();
  return (
    <div role="status" className={styles.host}>
      {connection === 'offline' && (
        <p className={styles.banner}>
          <WifiOff /> {t('ui.offline')}
        </p>
      )}
      {connection === 'polling' && <p className="visually-hidden">{t('ui.polling')}</p>}
    </div>
  );
}
