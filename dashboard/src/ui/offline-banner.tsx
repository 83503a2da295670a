'use client';
import { WifiOff } from 'lucide-react';
import { useConnection } from '../api';
import styles from './offline-banner.module.css';

export function OfflineBanner() {
  return (
    <div role="status" className={styles.host}>
      {useConnection() === 'offline' && (
        <p className={styles.banner}>
          <WifiOff /> You are offline. Reconnecting…
        </p>
      )}
    </div>
  );
}
