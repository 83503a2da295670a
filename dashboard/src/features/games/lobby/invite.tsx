import { CopyLink, Link, Panel, QrCode, useLocationPart } from '../../../ui';
import styles from './lobby.module.css';

const LOOPBACK = /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])(:|$)/;

export function Invite({ game }: { game: { id: string } }) {
  const path = `/games/${game.id}`;
  const onlyHere = LOOPBACK.test(useLocationPart('origin') ?? '');
  return (
    <Panel>
      <h2>Invite the others</h2>
      <CopyLink label="Invite link" path={path} />
      <div className={styles.scan}>
        <QrCode path={path} label="QR code of the invite link" size={136} />
        <p className="muted">
          In the same room? Let them scan this. A name is all they need. To stream the game,{' '}
          <Link href={`${path}/broadcast`}>make an overlay</Link>.
        </p>
      </div>
      {onlyHere && (
        <p className={styles.caveat}>
          This address works on this computer only. For phones, start the server with{' '}
          <code>HOST=0.0.0.0</code> and open the address that it prints.
        </p>
      )}
    </Panel>
  );
}
