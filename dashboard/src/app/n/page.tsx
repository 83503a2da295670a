import { CodeScreen } from '../../features/nights/join-screen';

export default function NightCodePage() {
  return <CodeScreen />;
}
