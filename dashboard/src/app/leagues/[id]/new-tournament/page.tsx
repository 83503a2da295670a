import { NewTournamentScreen } from '../../../../features/tournaments/builder/new-tournament-screen';

export default function NewTournamentPage() {
  return <NewTournamentScreen />;
}
