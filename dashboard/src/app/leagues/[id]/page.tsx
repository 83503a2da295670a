'use client';
import { LeagueScreen } from '../../../features/leagues/league/league-screen';
import { TournamentList } from '../../../features/tournaments/tournament/tournament-list';

export default function LeaguePage() {
  return <LeagueScreen TournamentList={TournamentList} />;
}
