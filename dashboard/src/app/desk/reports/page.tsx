import { ReportsScreen } from '../../../features/moderation/conduct/reports-screen';

export default function ReportsPage() {
  return <ReportsScreen />;
}
