import { HostScreen } from '../../../../features/nights/host/host-screen';

export default function HostPage() {
  return <HostScreen />;
}
