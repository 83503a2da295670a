import { TeamScreen } from '../../../features/leaderboards/profile-screens';

export const generateStaticParams = () => [{ id: '_' }];

export default function TeamPage() {
  return <TeamScreen />;
}
