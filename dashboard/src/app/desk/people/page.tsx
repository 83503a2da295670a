import { DeskPeopleScreen } from '../../../features/moderation/desk/people-screen';

export default function DeskPeoplePage() {
  return <DeskPeopleScreen />;
}
