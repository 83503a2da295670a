import { MatchScreen } from '../../../../../features/leagues/match/match-screen';

export default function MatchPage() {
  return <MatchScreen />;
}
