import { PrecedentsScreen } from '../../features/precedents/precedents-screen';

export default function PrecedentsPage() {
  return <PrecedentsScreen />;
}
