import { VenueScreen } from '../../features/broadcast/venue-screen';

export default function VenuePage() {
  return <VenueScreen />;
}
