import { GameScreen } from '../../../features/games/game-screen';

export default function GamePage() {
  return <GameScreen />;
}
