import { ArchiveScreen } from '../../features/archive/archive-screen';

export default function ArchivePage() {
  return <ArchiveScreen />;
}
