import { TournamentScreen } from '../../../features/tournaments/tournament/tournament-screen';

export default function TournamentPage() {
  return <TournamentScreen />;
}
