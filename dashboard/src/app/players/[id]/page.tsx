import { PlayerScreen } from '../../../features/leaderboards/profile-screens';

export const generateStaticParams = () => [{ id: '_' }];

export default function PlayerPage() {
  return <PlayerScreen />;
}
