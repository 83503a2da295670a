import { WebhooksScreen } from '../../../../features/notifications/webhooks/webhooks-screen';

export default function WebhooksPage() {
  return <WebhooksScreen />;
}
