import { PhoneScreen } from '../../../features/nights/phone/phone-screen';

export default function NightPage() {
  return <PhoneScreen />;
}
