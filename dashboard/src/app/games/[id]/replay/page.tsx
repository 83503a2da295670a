import { ReviewHook } from '../../../../features/moderation/reviews/review-hook';
import { ReplayScreen } from '../../../../features/replay/replay-screen';

export default function ReplayPage() {
  return <ReplayScreen Review={ReviewHook} />;
}
