import { NewSeasonScreen } from '../../../../features/seasons/new-season-screen';

export default function NewSeasonPage() {
  return <NewSeasonScreen />;
}
