import { UnsubscribeScreen } from '../../features/notifications/unsubscribe-screen';

export default function UnsubscribePage() {
  return <UnsubscribeScreen />;
}
