import { TournamentSettingsScreen } from '../../../../features/leagues/builder/tournament-settings-screen';

export default function TournamentSettingsPage() {
  return <TournamentSettingsScreen />;
}
