import { WeekScreen } from '../../../../features/tournaments/week/week-screen';

export default function WeekPage() {
  return <WeekScreen />;
}
