import { NewTournamentScreen } from '../../../../features/leagues/builder/new-tournament-screen';

export default function NewTournamentPage() {
  return <NewTournamentScreen />;
}
