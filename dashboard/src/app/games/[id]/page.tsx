'use client';
import { Story } from '../../../features/analysis/lazy';
import { AddBot, FillWithBots } from '../../../features/bots/bot-buttons';
import { GameScreen } from '../../../features/games/game-screen';
import type { GameSlots } from '../../../features/games/slots';
import { StaffTools } from '../../../features/moderation/repairs/staff-tools';
import { BackToNight, NightLobby } from '../../../features/nights/lazy';
import { FollowMatch, LeagueLobby, MatchButtons, MissingGame } from '../../../features/tournaments/lazy';

const SLOTS: GameSlots = {
  AddBot,
  FillWithBots,
  FollowMatch,
  LeagueLobby: (props) => (props.fixture.night ? <NightLobby {...props} /> : <LeagueLobby {...props} />),
  MatchButtons: (props) => (props.fixture.night ? <BackToNight {...props} /> : <MatchButtons {...props} />),
  MissingGame,
  StaffTools,
  Story,
};

export default function GamePage() {
  return <GameScreen slots={SLOTS} />;
}
