import { LeaderboardsScreen } from '../../features/leaderboards/leaderboards-screen';

export default function LeaderboardsPage() {
  return <LeaderboardsScreen />;
}
