import {
  explainPlace,
  matchOf,
  opponentIn,
  scoreIn,
  type SideId,
  standingsOf,
  statusOf,
  winnersAmong,
} from '@tradecraft/competition';
import type { NightStanding } from '@tradecraft/contracts';
import { render, t } from '../../platform/i18n';
import { isStaying, type Night, roundsBegun } from '../night';
import { once } from './once';

export const teamName = ({ roster }: Night, team: string) =>
  roster.teams.get(team)?.name ?? t('competition.removedTeam');

/** Of people in a mixer, and otherwise of teams. */
export const standingsView = once((night): NightStanding[] => {
  const { tournament } = night;
  if (roundsBegun(night) === 0) return [];
  const isMixer = night.row.kind === 'mixer';
  const nameOf = isMixer ? night.nameOf : (team: string) => teamName(night, team);
  const withdrawn = new Set(tournament.entrants.flatMap(({ id, withdrawal }) => (withdrawal ? id : [])));
  const rows = standingsOf(tournament, 1).flat();

  return rows.map(({ entrant: id, rank, points, played, wins, encounters }, index) => {
    return {
      id,
      name: nameOf(id),
      rank,
      points,
      played,
      wins,
      margin: encounters.reduce((sum, { margin }) => sum + margin, 0),
      hasLeft: isMixer ? !isStaying(night, id) : withdrawn.has(id),
      rounds: encounters.map(({ match: number, round, outcome, opponent, points }) => {
        const match = matchOf(tournament, number);
        const score = isMixer ? scoreIn(tournament, match, opponentIn(match, opponent) as SideId) : undefined;
        return { round, score: score ?? outcome, points };
      }),
      explanation: explainPlace(rows, index, nameOf).map(render).join(' '),
    };
  });
});

export const winnersOf = (night: Night): NightStanding[] =>
  statusOf(night.tournament) === 'finished' ? winnersAmong(standingsView(night)) : [];
