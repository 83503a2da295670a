import { FileScreen } from '../../../features/moderation/conduct/file-screen';

export default function FilePage() {
  return <FileScreen />;
}
