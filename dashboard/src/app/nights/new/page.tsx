import { NewNightScreen } from '../../../features/nights/new-night-screen';

export default function NewNightPage() {
  return <NewNightScreen />;
}
