import { ImportScreen } from '../../../features/archive/import-screen';

export default function ImportPage() {
  return <ImportScreen />;
}
