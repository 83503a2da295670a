import {
  CHANNELS,
  NOTIFICATION_KINDS,
  type NotificationChanges,
  type NotificationKind,
  type NotificationSettings,
} from '@tradecraft/contracts';
import { useMe } from '../../api';
import { t } from '../../i18n';
import styles from './notifications.module.css';

export interface SettingsProps {
  settings: NotificationSettings;
  change: (changes: NotificationChanges) => void;
}

export function KindChoices({ settings, change }: SettingsProps) {
  const isStaff = !!useMe().person?.grants.length;
  const kinds = (Object.keys(NOTIFICATION_KINDS) as NotificationKind[]).filter(
    (kind) => isStaff || kind !== 'staff',
  );
  const channels = CHANNELS.filter(
    (channel) => channel !== 'mail' || (settings.mailState === 'ready' && settings.mail),
  );
  return (
    <table className={styles.kinds}>
      <thead>
        <tr className="stamp muted">
          <th scope="col">{t('notifications.settings.kindColumn')}</th>
          {channels.map((channel) => (
            <th key={channel} scope="col">
              {t(`notifications.settings.channel.${channel}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {kinds.map((kind) => (
          <tr key={kind}>
            <th scope="row">
              <b>{t(`notifications.kind.${kind}.title`)}</b>
              <span className={styles.small}>{t(`notifications.kind.${kind}.text`)}</span>
            </th>
            {channels.map((channel) => (
              <td key={channel}>
                <input
                  type="checkbox"
                  className={styles.tick}
                  aria-label={t('notifications.settings.choice', {
                    kind: t(`notifications.kind.${kind}.title`),
                    channel: t(`notifications.settings.channel.${channel}`),
                  })}
                  defaultChecked={settings.kinds[kind][channel]}
                  onChange={({ target }) => change({ kinds: { [kind]: { [channel]: target.checked } } })}
                />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
