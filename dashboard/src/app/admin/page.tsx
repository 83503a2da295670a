import { PeopleScreen } from '../../features/admin/people-screen';

export default function PeoplePage() {
  return <PeopleScreen />;
}
