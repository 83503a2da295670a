import { NewLeagueScreen } from '../../../features/leagues/league/new-league-screen';

export default function NewLeaguePage() {
  return <NewLeagueScreen />;
}
