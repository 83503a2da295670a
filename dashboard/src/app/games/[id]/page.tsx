'use client';
import { AddBot, FillWithBots } from '../../../features/bots/bot-buttons';
import { GameScreen } from '../../../features/games/game-screen';
import { StaffTools } from '../../../features/moderation/repairs/staff-tools';
import { FollowMatch, LeagueLobby, MatchButtons } from '../../../features/tournaments/lazy';

const SLOTS = { AddBot, FillWithBots, FollowMatch, LeagueLobby, MatchButtons, StaffTools };

export default function GamePage() {
  return <GameScreen slots={SLOTS} />;
}
