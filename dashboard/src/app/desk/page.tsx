import { DeskScreen } from '../../features/moderation/desk/desk-screen';

export default function DeskPage() {
  return <DeskScreen />;
}
