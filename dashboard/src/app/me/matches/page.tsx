import { MyMatchesScreen } from '../../../features/tournaments/player/my-matches-screen';

export default function MyMatchesPage() {
  return <MyMatchesScreen />;
}
