import { ServerScreen } from '../../../features/server/server-screen';

export default function ServerPage() {
  return <ServerScreen />;
}
