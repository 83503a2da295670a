import { EnterScreen } from '../../features/account/enter-screen';

export default function EnterPage() {
  return <EnterScreen />;
}
