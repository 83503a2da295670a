import { VenueScreen } from '../../features/broadcast/venue-screen';
import { FindVenue } from '../../features/nights/venue/venue-code';

export default function VenuePage() {
  return <VenueScreen findNight={<FindVenue />} />;
}
