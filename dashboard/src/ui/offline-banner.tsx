'use client';
import { WifiOff } from 'lucide-react';
import { useConnection } from '../api';
import { t } from '../i18n';
import styles from './offline-banner.module.css';

export function OfflineBanner() {
  return (
    <div role="status" className={styles.host}>
      {useConnection() === 'offline' && (
        <p className={styles.banner}>
          <WifiOff /> {t('ui.offline')}
        </p>
      )}
    </div>
  );
}
