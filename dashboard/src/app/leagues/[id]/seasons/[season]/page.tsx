import { SeasonScreen } from '../../../../../features/seasons/season-screen';

export default function SeasonPage() {
  return <SeasonScreen />;
}
