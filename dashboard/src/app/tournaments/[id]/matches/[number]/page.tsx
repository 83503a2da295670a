import { MatchScreen } from '../../../../../features/tournaments/match/match-screen';

export default function MatchPage() {
  return <MatchScreen />;
}
