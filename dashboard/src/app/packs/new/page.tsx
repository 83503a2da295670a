import { NewPackScreen } from '../../../features/packs/editor-screens';

export default function NewPackPage() {
  return <NewPackScreen />;
}
