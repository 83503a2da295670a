import { PacksScreen } from '../../features/packs/packs-screen';

export default function PacksPage() {
  return <PacksScreen />;
}
