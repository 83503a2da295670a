import { PackScreen } from '../../../features/packs/pack-screen';

export default function PackPage() {
  return <PackScreen />;
}
