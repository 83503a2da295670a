'use client';
import { BellRing } from 'lucide-react';
import { useMe, useRoute } from '../../api';
import { t } from '../../i18n';
import { ActionButton, Button, Notice, usePreference } from '../../ui';
import styles from './notifications.module.css';
import { usePush } from './push';

/** The browser asks for permission only after a tap here, so nobody blocks it for good by reflex. */
export function PushInvitation() {
  const { state, turnOn } = usePush();
  const [declined, decline] = usePreference('push-declined');
  if (declined || (state !== 'off' && state !== 'needs-install')) return null;
  return (
    <Notice
      actions={
        <>
          {state === 'off' && (
            <ActionButton size="small" variant="primary" icon={<BellRing />} action={turnOn}>
              {t('notifications.push.turnOn')}
            </ActionButton>
          )}
          <Button size="small" onClick={() => decline('yes')}>
            {t('notifications.invitation.notNow')}
          </Button>
        </>
      }
    >
      {state === 'off' ? t('notifications.invitation.text') : t('notifications.push.state.needs-install')}
    </Notice>
  );
}

/** Goes under a page that a player of a league waits on. */
export function PushInvitationForPlayers() {
  const { person } = useMe();
  const plays = !!useRoute('GET /me/matches', person && {}).data?.teams.length;
  return <div className={styles.afterPage}>{plays && <PushInvitation />}</div>;
}
