import { SquadScreen } from '../../../../../features/leagues/teams/squad-screen';

export default function SquadPage() {
  return <SquadScreen />;
}
