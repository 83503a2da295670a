import { PlayerScreen } from '../../../features/leaderboards/profile-screens';
import { ProfileTools } from '../../../features/moderation/conduct/profile-tools';

export const generateStaticParams = () => [{ id: '_' }];

export default function PlayerPage() {
  return <PlayerScreen Tools={ProfileTools} />;
}
