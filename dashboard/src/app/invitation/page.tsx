import { InvitationScreen } from '../../features/leagues/roster/invitation-screen';

export default function InvitationPage() {
  return <InvitationScreen />;
}
