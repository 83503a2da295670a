import { OwnConductScreen } from '../../../features/moderation/conduct/own-conduct-screen';

export default function OwnConductPage() {
  return <OwnConductScreen />;
}
