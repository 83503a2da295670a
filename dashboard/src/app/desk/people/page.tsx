import { DeskPeopleScreen } from '../../../features/desk/people-screen';

export default function DeskPeoplePage() {
  return <DeskPeopleScreen />;
}
