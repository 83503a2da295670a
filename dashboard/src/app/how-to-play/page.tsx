import { HowToPlayScreen } from '../../features/how-to-play/how-to-play-screen';

export default function HowToPlayPage() {
  return <HowToPlayScreen />;
}
