import { InboxScreen } from '../../../features/notifications/inbox-screen';

export default function NotificationsPage() {
  return <InboxScreen />;
}
