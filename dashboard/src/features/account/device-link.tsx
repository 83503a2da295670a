import type { Link } from '@tradecraft/contracts';
import { rich, t } from '../../i18n';
import { CopyLink, LocalTime, QrCode } from '../../ui';

export function DeviceLink({ link }: { link: Link }) {
  return (
    <>
      <QrCode path={link.path} label={t('account.device.qr')} size={200} />
      <CopyLink label={t('account.device.link')} path={link.path} />
      <p className="muted">
        {rich('account.device.until', { time: <LocalTime at={link.expiresAt} format="time" /> })}
      </p>
    </>
  );
}
