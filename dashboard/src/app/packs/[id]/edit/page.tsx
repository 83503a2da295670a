import { EditPackScreen } from '../../../../features/packs/editor-screens';

export default function EditPackPage() {
  return <EditPackScreen />;
}
