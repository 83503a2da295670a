import { NightVenueScreen } from '../../../../features/nights/venue/venue-screen';

export default function NightVenuePage() {
  return <NightVenueScreen />;
}
