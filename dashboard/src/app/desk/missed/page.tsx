import { MissedScreen } from '../../../features/moderation/reviews/missed-screen';

export default function MissedPage() {
  return <MissedScreen />;
}
