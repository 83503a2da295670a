import { LeagueListScreen } from '../../features/leagues/league/league-list-screen';

export default function LeagueListPage() {
  return <LeagueListScreen />;
}
