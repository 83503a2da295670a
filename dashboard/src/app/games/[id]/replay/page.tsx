import { ReplayScreen } from '../../../../features/replay/replay-screen';

export default function ReplayPage() {
  return <ReplayScreen />;
}
