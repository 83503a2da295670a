'use client';
import { MY_NOTIFICATIONS_TOPIC, NOTIFICATION_LIMITS } from '@tradecraft/contracts';
import { CheckCheck, Settings } from 'lucide-react';
import { useRoutePages } from '../../api';
import { ownZone, t } from '../../i18n';
import { ActionButton, Button, Loaded, LoadMore, Page } from '../../ui';
import { InboxItems, markRead } from './inbox-items';

export function InboxScreen() {
  const inbox = useRoutePages(
    'GET /me/notifications',
    { query: { timeZone: ownZone() } },
    MY_NOTIFICATIONS_TOPIC,
  );
  return (
    <Page
      narrow
      title={t('notifications.title')}
      lead={t('notifications.lead', { days: NOTIFICATION_LIMITS.keptDays })}
      actions={
        <>
          {!!inbox.data?.length && (
            <ActionButton icon={<CheckCheck />} action={() => markRead()}>
              {t('notifications.markRead')}
            </ActionButton>
          )}
          <Button href="/me/notifications/settings" icon={<Settings />}>
            {t('notifications.settingsLink')}
          </Button>
        </>
      }
    >
      <Loaded query={inbox}>{(items) => <InboxItems items={items} />}</Loaded>
      <LoadMore query={inbox} />
    </Page>
  );
}
