import { TournamentScreen } from '../../../features/leagues/tournament/tournament-screen';

export default function TournamentPage() {
  return <TournamentScreen />;
}
