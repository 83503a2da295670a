import { Page } from '../ui';

export default function HomePage() {
  return <Page title="Play" lead="Organised Codenames: live games, leagues, replays and rulings on clues." />;
}
