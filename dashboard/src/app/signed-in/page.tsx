import { ReturnScreen } from '../../features/account/return-screen';

export default function SignedInPage() {
  return <ReturnScreen />;
}
