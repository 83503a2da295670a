import { MyMatchesScreen } from '../../../features/leagues/player/my-matches-screen';

export default function MyMatchesPage() {
  return <MyMatchesScreen />;
}
