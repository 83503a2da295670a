import type { GameView } from '@tradecraft/contracts';
import { rich, t } from '../../../i18n';
import { CopyLink, Link, Panel, QrCode, useLocationPart } from '../../../ui';
import { DoorControls } from '../door-controls';
import { useTable } from '../use-table';
import styles from './lobby.module.css';

const LOOPBACK = /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])(:|$)/;

export function Invite({ game }: { game: GameView }) {
  const { invitePath: path } = useTable();
  const onlyHere = LOOPBACK.test(useLocationPart('origin') ?? '');
  if (!path) return null;
  return (
    <Panel>
      <h2>{t('lobby.invite.title')}</h2>
      <CopyLink label={t('lobby.invite.link')} path={path} />
      <div className={styles.scan}>
        <QrCode path={path} label={t('lobby.invite.qr')} size={136} />
        <p className="muted">
          {rich('lobby.invite.scan', {
            link: (content) => <Link href={`/games/${game.id}/broadcast`}>{content}</Link>,
          })}
        </p>
      </div>
      {onlyHere && (
        <p className={styles.caveat}>
          {rich('lobby.invite.onlyHere', { code: (content) => <code>{content}</code> })}
        </p>
      )}
      <DoorControls game={game} />
    </Panel>
  );
}
