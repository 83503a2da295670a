import { OverlayScreen } from '../../../features/broadcast/overlay-screen';

export const generateStaticParams = () => [{ token: '_' }];

export default function OverlayPage() {
  return <OverlayScreen />;
}
