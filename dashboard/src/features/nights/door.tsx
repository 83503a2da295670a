'use client';
import type { NightView } from '@tradecraft/contracts';
import { rich, t } from '../../i18n';
import { Notice, QrCode, useLocationPart } from '../../ui';
import styles from './nights.module.css';

type Door = NonNullable<NightView['door']>;

const LOOPBACK = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)(:|$)/;

/** The page's own address, unless only this computer can use that. Null if phones have no way in. */
function useAddressForPhones({ address }: Door): string | null {
  const origin = useLocationPart('origin') ?? '';
  return LOOPBACK.test(origin) ? address : origin;
}

export function LoopbackNotice({ door }: { door: Door }) {
  return useAddressForPhones(door) === null && <Notice>{rich('nights.door.loopback', {})}</Notice>;
}

/** The QR code and the short code. It takes its size from the text around it. */
export function WayIn({ name, door }: { name: string; door: Door }) {
  const own = useLocationPart('origin') ?? '';
  const origin = useAddressForPhones(door) ?? own;
  return (
    <div className={styles.wayIn}>
      <QrCode origin={origin} path={`/n/${door.code}`} label={t('nights.door.qr', { night: name })} />
      <div>
        <p>{rich('nights.door.orGo', { address: `${origin.replace(/^https?:\/\//, '')}/n` })}</p>
        <p className={styles.code}>{door.code}</p>
      </div>
    </div>
  );
}
