import { PrecedentsScreen } from '../../features/moderation/precedents/precedents-screen';

export default function PrecedentsPage() {
  return <PrecedentsScreen />;
}
