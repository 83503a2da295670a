import { BroadcastScreen } from '../../../../features/broadcast/broadcast-screen';

export default function BroadcastPage() {
  return <BroadcastScreen />;
}
