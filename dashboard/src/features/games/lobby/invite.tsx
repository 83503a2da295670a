import { rich, t } from '../../../i18n';
import { CopyLink, Link, Panel, QrCode, useLocationPart } from '../../../ui';
import styles from './lobby.module.css';

const LOOPBACK = /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])(:|$)/;

export function Invite({ game }: { game: { id: string } }) {
  const path = `/games/${game.id}`;
  const onlyHere = LOOPBACK.test(useLocationPart('origin') ?? '');
  return (
    <Panel>
      <h2>{t('lobby.invite.title')}</h2>
      <CopyLink label={t('lobby.invite.link')} path={path} />
      <div className={styles.scan}>
        <QrCode path={path} label={t('lobby.invite.qr')} size={136} />
        <p className="muted">
          {rich('lobby.invite.scan', {
            link: (content) => <Link href={`${path}/broadcast`}>{content}</Link>,
          })}
        </p>
      </div>
      {onlyHere && (
        <p className={styles.caveat}>
          {rich('lobby.invite.onlyHere', { code: (content) => <code>{content}</code> })}
        </p>
      )}
    </Panel>
  );
}
