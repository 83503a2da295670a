import { NotificationSettingsScreen } from '../../../../features/notifications/settings-screen';

export default function NotificationSettingsPage() {
  return <NotificationSettingsScreen />;
}
