'use client';
import { useEffect, useRef } from 'react';
import { sessionChanged, useMe } from '../../api';
import { rich, t } from '../../i18n';
import { Notice } from '../badge';
import { LocalTime } from '../time';
import styles from './shell.module.css';

export function SuspensionNotice() {
  const { suspension } = useMe();
  const isSuspended = suspension !== undefined;
  const wasSuspended = useRef(false);
  useEffect(() => {
    // The socket and all that was fetched meanwhile are a visitor's.
    if (wasSuspended.current && !isSuspended) void sessionChanged();
    wasSuspended.current = isSuspended;
  }, [isSuspended]);

  if (!suspension) return null;
  const { name, guest, reason, until } = suspension;
  return (
    <div className={styles.suspension}>
      <Notice tone="danger">
        <p>
          {until === null
            ? rich('account.suspension.untilLifted', { name })
            : rich('account.suspension.until', { name, time: <LocalTime at={until} /> })}{' '}
          {rich('account.suspension.reason', { reason: <q dir="auto">{reason}</q> })}
        </p>
        <p>{t(guest ? 'account.suspension.guest' : 'account.suspension.account')}</p>
      </Notice>
    </div>
  );
}
