import { message } from '@tradecraft/contracts';
import type { LeagueRow } from '../leagues/leagues.tables';
import { squadOf, type Team } from '../leagues/squads';
import type { Notice, NoticeAction } from '../platform/notifier';
import type { SeasonRow } from './seasons.tables';

type Season = Pick<SeasonRow, 'id' | 'name'>;

export const subjectOf = (season: string, team: string) => `season:${season}:${team}`;

export function questionFor(league: LeagueRow, season: Season, team: Team, hasPlayed: boolean): Notice {
  const route = 'PUT /leagues/:league/seasons/:season/teams/:team/answer';
  const params = { league: league.id, season: season.id, team: team.id };
  const actions: NoticeAction[] = [
    { label: message('clubNotice.action.plays'), route, params, body: { plays: true } },
    { label: message('clubNotice.action.sitsOut'), route, params, body: { plays: false } },
  ];
  const words = { team: team.name, season: season.name, league: league.name };
  return {
    type: 'season-question',
    key: subjectOf(season.id, team.id),
    to: squadOf(team).captains,
    text: message(hasPlayed ? 'clubNotice.returning' : 'clubNotice.entering', words),
    path: `/leagues/${league.id}/seasons/${season.id}`,
    league: league.id,
    subject: subjectOf(season.id, team.id),
    actions,
  };
}

export const placementOf = (league: string, season: Season, team: Team, division: string): Notice => ({
  type: 'season-started',
  key: `season-started:${season.id}`,
  to: squadOf(team).members,
  text: message('clubNotice.seasonStarted', { season: season.name, team: team.name, division }),
  path: `/leagues/${league}`,
  league,
});
