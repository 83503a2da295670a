'use client';
import { useState } from 'react';
import { request } from '../../api';
import { t } from '../../i18n';
import { Form, Link, Notice, Page } from '../../ui';

export function UnsubscribeScreen() {
  const [isDone, setDone] = useState(false);
  async function stop() {
    await request('POST /unsubscribe/:token', { params: { token: location.hash.slice(1) || '-' } });
    setDone(true);
  }
  return (
    <Page narrow title={t('notifications.unsubscribe.title')} lead={t('notifications.unsubscribe.lead')}>
      {isDone ? (
        <div role="status">
          <Notice tone="good">{t('notifications.unsubscribe.done')}</Notice>
        </div>
      ) : (
        <Form submit={t('notifications.unsubscribe.stop')} onSubmit={stop} />
      )}
      <Link href="/me/notifications/settings">{t('notifications.unsubscribe.change')}</Link>
    </Page>
  );
}
