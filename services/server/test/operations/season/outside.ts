import type { Page, WebhookDelivery, WebhookMade } from '@tradecraft/contracts';
import { eventually, PushBrowser, type Receiver } from '@tradecraft/testing';
import type { Club } from '../../leagues/club';

/** Adds what takes another host, on a server whose OUTBOUND_ALLOW lists the receiver. */
export async function reachOutside({ id, organiser }: Club, receiver: Receiver): Promise<void> {
  await organiser.get('/push-key');
  await organiser.post('/me/push-devices', new PushBrowser(receiver.urlOf('/push')).subscription);
  await organiser.call('PATCH', '/me/notification-settings', { timeZone: 'Europe/Paris' });
  const body = { kind: 'standard', url: receiver.urlOf('/hook') };
  const hook = `/leagues/${id}/webhooks/${(await organiser.post<WebhookMade>(`/leagues/${id}/webhooks`, body)).id}`;
  await organiser.post(`${hook}/test`);
  await eventually(async () =>
    expect((await organiser.get<Page<WebhookDelivery>>(`${hook}/deliveries`)).items).toMatchObject([
      { status: 'delivered' },
    ]),
  );
}
