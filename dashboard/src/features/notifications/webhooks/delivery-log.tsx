import { type WebhookDelivery, webhooksTopic } from '@tradecraft/contracts';
import { reload, request, useRoutePages } from '../../../api';
import { rich, t } from '../../../i18n';
import { ActionButton, Badge, LocalTime, Paged, Row, type Tone } from '../../../ui';
import styles from '../notifications.module.css';

const TONES: Record<WebhookDelivery['status'], Tone> = {
  pending: 'brass',
  delivered: 'good',
  failed: 'danger',
  dropped: 'neutral',
};

interface LogProps {
  params: { league: string; webhook: string };
  isStopped: boolean;
}

function Delivery({ delivery, params, isStopped }: LogProps & { delivery: WebhookDelivery }) {
  const { id, text, at, status, attempts, problem, nextAt } = delivery;
  const canRetry = !isStopped && status !== 'delivered' && (status !== 'pending' || !!problem);
  async function retry() {
    await request('POST /leagues/:league/webhooks/:webhook/deliveries/:delivery/retry', {
      params: { ...params, delivery: id },
    });
    await reload('GET /leagues/:league/webhooks', { params });
  }
  return (
    <li className={styles.item}>
      <span>{text}</span>
      <div className={styles.about}>
        <Badge tone={TONES[status]}>{t(`notifications.webhooks.status.${status}`)}</Badge>
        <LocalTime at={at} format="relative" />
        {problem && <span>{t('notifications.webhooks.tries', { problem, count: attempts })}</span>}
        {nextAt && <span>{rich('notifications.webhooks.next', { time: <LocalTime at={nextAt} /> })}</span>}
      </div>
      {canRetry && (
        <Row>
          <ActionButton size="small" action={retry}>
            {t('notifications.webhooks.retry')}
          </ActionButton>
        </Row>
      )}
    </li>
  );
}

export function DeliveryLog(props: LogProps) {
  const { params } = props;
  const log = useRoutePages(
    'GET /leagues/:league/webhooks/:webhook/deliveries',
    { params, query: { limit: 5 } },
    webhooksTopic(params.league),
  );
  return (
    <Paged query={log} empty={<p className="muted">{t('notifications.webhooks.noPosts')}</p>}>
      {(items) => (
        <ul className={styles.list}>
          {items.map((delivery) => (
            <Delivery key={delivery.id} delivery={delivery} {...props} />
          ))}
        </ul>
      )}
    </Paged>
  );
}
