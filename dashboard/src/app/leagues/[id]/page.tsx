import { LeagueScreen } from '../../../features/leagues/league/league-screen';

export default function LeaguePage() {
  return <LeagueScreen />;
}
