import { LeagueSettingsScreen } from '../../../../features/leagues/league/settings-screen';

export default function LeagueSettingsPage() {
  return <LeagueSettingsScreen />;
}
