import { ImportScreen } from '../../../../features/leagues/teams/import-screen';

export default function ImportPage() {
  return <ImportScreen />;
}
