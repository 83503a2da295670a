'use client';
import { LeagueScreen } from '../../../features/leagues/league/league-screen';
import { LeagueHome } from '../../../features/seasons/league-home';
import { SeasonList, SeasonStep } from '../../../features/seasons/season-list';
import { TournamentList } from '../../../features/tournaments/tournament/tournament-list';

export default function LeaguePage() {
  return <LeagueScreen {...{ LeagueHome, SeasonList, SeasonStep, TournamentList }} />;
}
