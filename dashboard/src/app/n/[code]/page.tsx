import { JoinScreen } from '../../../features/nights/join-screen';

export const generateStaticParams = () => [{ code: '_' }];

export default function JoinNightPage() {
  return <JoinScreen />;
}
