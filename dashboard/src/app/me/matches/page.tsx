'use client';
import { PushInvitationForPlayers } from '../../../features/notifications/push-invitation';
import { MyRequests } from '../../../features/seasons/my-requests';
import { MyMatchesScreen } from '../../../features/tournaments/player/my-matches-screen';

export default function MyMatchesPage() {
  return (
    <>
      <MyMatchesScreen requests={<MyRequests namesPools />} />
      <PushInvitationForPlayers />
    </>
  );
}
