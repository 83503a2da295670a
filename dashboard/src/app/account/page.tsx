import { AccountScreen } from '../../features/account/account-screen';

export default function AccountPage() {
  return <AccountScreen />;
}
