import { PuzzleScreen } from '../../features/puzzles/puzzle-screen';

export default function PuzzlePage() {
  return <PuzzleScreen />;
}
