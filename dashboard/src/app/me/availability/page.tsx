import { AvailabilityScreen } from '../../../features/tournaments/arranging/availability-screen';

export default function AvailabilityPage() {
  return <AvailabilityScreen />;
}
