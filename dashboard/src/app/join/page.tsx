import { JoinScreen } from '../../features/leagues/player/join-screen';

export default function JoinPage() {
  return <JoinScreen />;
}
