import { JoinScreen } from '../../features/leagues/teams/join-screen';

export default function JoinPage() {
  return <JoinScreen />;
}
