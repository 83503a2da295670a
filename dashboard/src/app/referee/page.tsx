import { RefereeScreen } from '../../features/referee/referee-screen';

export default function RefereePage() {
  return <RefereeScreen />;
}
