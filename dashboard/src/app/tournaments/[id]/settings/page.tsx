import { TournamentSettingsScreen } from '../../../../features/tournaments/builder/tournament-settings-screen';

export default function TournamentSettingsPage() {
  return <TournamentSettingsScreen />;
}
