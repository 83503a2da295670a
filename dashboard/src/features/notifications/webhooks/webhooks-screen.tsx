'use client';
import {
  type LeagueView,
  POST_TYPES,
  type PostType,
  webhooksTopic,
  type WebhookView,
} from '@tradecraft/contracts';
import { Plus, Send } from 'lucide-react';
import { reload, request, useRoute } from '../../../api';
import { t } from '../../../i18n';
import {
  ActionButton,
  Badge,
  DialogButton,
  EmptyState,
  Loaded,
  More,
  Notice,
  Panel,
  Row,
  Stack,
  Switch,
  useAction,
} from '../../../ui';
import { OrganiserPage } from '../../leagues/shared/organiser-page';
import styles from '../notifications.module.css';
import { DeliveryLog } from './delivery-log';
import { NewWebhookForm } from './new-webhook';

function Webhook({ league, hook }: { league: string; hook: WebhookView }) {
  const { id, kind, host, audience, muted, stopped, failing } = hook;
  const params = { league, webhook: id };
  const thenReload = (change: Promise<unknown>) =>
    change.then(() => reload('GET /leagues/:league/webhooks', { params }));
  const mute = useAction((types: PostType[]) =>
    thenReload(request('PATCH /leagues/:league/webhooks/:webhook', { params, body: { muted: types } })),
  );
  const types = (Object.keys(POST_TYPES) as PostType[]).filter((type) => POST_TYPES[type] === audience);
  return (
    <Panel>
      <Row spread>
        <h2 className={styles.hookName}>
          {t('notifications.webhooks.name', { kind: t(`notifications.webhooks.kind.${kind}`), host })}
        </h2>
        <Row gap={2}>
          <Badge>{t(`notifications.webhooks.audience.${audience}.title`)}</Badge>
          {failing && (
            <Badge tone="danger">
              {t(`notifications.webhooks.state.${stopped ? 'stopped' : 'failing'}`)}
            </Badge>
          )}
        </Row>
      </Row>
      {stopped && <Notice tone="danger">{stopped}</Notice>}
      <Row>
        {!stopped && (
          <ActionButton
            icon={<Send />}
            action={() => thenReload(request('POST /leagues/:league/webhooks/:webhook/test', { params }))}
          >
            {t('notifications.webhooks.test')}
          </ActionButton>
        )}
        <ActionButton
          action={() => thenReload(request('DELETE /leagues/:league/webhooks/:webhook', { params }))}
          warning={{
            title: t('notifications.webhooks.removeQuestion'),
            body: t('notifications.webhooks.removeWarning'),
            action: t('notifications.webhooks.remove'),
            danger: true,
          }}
        >
          {t('notifications.webhooks.remove')}
        </ActionButton>
      </Row>
      <More title={t('notifications.webhooks.types')}>
        <Stack gap={1}>
          {types.map((type) => (
            <Switch
              key={type}
              label={t(`notifications.webhooks.type.${type}`)}
              checked={!muted.includes(type)}
              onChange={(isOn) => {
                if (!mute.busy) mute.run(isOn ? muted.filter((other) => other !== type) : [...muted, type]);
              }}
            />
          ))}
        </Stack>
      </More>
      <h3>{t('notifications.webhooks.log')}</h3>
      <DeliveryLog params={params} isStopped={!!stopped} />
    </Panel>
  );
}

function Webhooks({ league: { id: league, visibility } }: { league: LeagueView }) {
  const hooks = useRoute('GET /leagues/:league/webhooks', { params: { league } }, webhooksTopic(league));
  return (
    <>
      {visibility === 'private' && <Notice>{t('notifications.webhooks.isPrivate')}</Notice>}
      <Row>
        <DialogButton
          variant="primary"
          icon={<Plus />}
          heading={t('notifications.webhooks.add')}
          content={(close) => <NewWebhookForm league={league} close={close} />}
        >
          {t('notifications.webhooks.add')}
        </DialogButton>
      </Row>
      <Loaded query={hooks}>
        {({ items }) =>
          items.length > 0 ? (
            items.map((hook) => <Webhook key={hook.id} league={league} hook={hook} />)
          ) : (
            <EmptyState title={t('notifications.webhooks.empty')}>
              {t('notifications.webhooks.emptyText')}
            </EmptyState>
          )
        }
      </Loaded>
    </>
  );
}

export function WebhooksScreen() {
  return (
    <OrganiserPage title={t('notifications.webhooks.title')} lead={t('notifications.webhooks.lead')}>
      {(league) => <Webhooks league={league} />}
    </OrganiserPage>
  );
}
