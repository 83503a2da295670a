import { FiguresScreen } from '../../../features/moderation/duty/figures-screen';

export default function FiguresPage() {
  return <FiguresScreen />;
}
