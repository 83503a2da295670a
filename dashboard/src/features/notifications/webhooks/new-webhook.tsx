import {
  WEBHOOK_AUDIENCES,
  WEBHOOK_KINDS,
  type WebhookAudience,
  type WebhookKind,
} from '@tradecraft/contracts';
import { useState } from 'react';
import { reload, request } from '../../../api';
import { t } from '../../../i18n';
import { Button, CardChoice, CopyText, Field, Form, type FormValues, Segmented, toast } from '../../../ui';

export function NewWebhookForm({ league, close }: { league: string; close: () => void }) {
  const [kind, setKind] = useState<WebhookKind>('discord');
  const [audience, setAudience] = useState<WebhookAudience>('public');
  const [secret, setSecret] = useState<string>();

  async function add(value: FormValues) {
    const params = { league };
    const body = { kind, audience, url: value('url').trim() };
    const made = await request('POST /leagues/:league/webhooks', { params, body });
    await reload('GET /leagues/:league/webhooks', { params });
    if (made.secret) return setSecret(made.secret);
    close();
    toast(t('notifications.webhooks.added'));
  }

  if (secret) {
    return (
      <>
        <p>{t('notifications.webhooks.secretText')}</p>
        <CopyText label={t('notifications.webhooks.secret')} text={secret} />
        <Button onClick={close}>{t('notifications.webhooks.done')}</Button>
      </>
    );
  }
  return (
    <Form submit={t('notifications.webhooks.add')} onSubmit={add}>
      <Segmented
        label={t('notifications.webhooks.service')}
        options={WEBHOOK_KINDS.map((value) => ({ value, label: t(`notifications.webhooks.kind.${value}`) }))}
        value={kind}
        onChange={setKind}
      />
      <Field
        name="url"
        type="url"
        label={t('notifications.webhooks.url')}
        hint={t(`notifications.webhooks.where.${kind}`)}
        required
        autoComplete="off"
      />
      <CardChoice
        label={t('notifications.webhooks.audienceLabel')}
        options={WEBHOOK_AUDIENCES.map((value) => ({
          value,
          title: t(`notifications.webhooks.audience.${value}.title`),
          text: t(`notifications.webhooks.audience.${value}.text`),
        }))}
        value={audience}
        onChange={setAudience}
      />
    </Form>
  );
}
