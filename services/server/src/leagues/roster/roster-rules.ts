import { LEAGUE_LIMITS, type Message, message, type RosterRules } from '@tradecraft/contracts';
import { DateTime } from 'luxon';
import { Refusal } from '../../platform/refusal';
import type { LeagueRow } from '../leagues.tables';
import type { Team } from '../squads';

const DEFAULTS: RosterRules = {
  smallest: LEAGUE_LIMITS.smallestSquad,
  largest: LEAGUE_LIMITS.squad,
  locksAt: null,
  approval: false,
  pool: true,
  substitutes: 2,
};

export const rosterRulesOf = ({ roster_rules }: LeagueRow): RosterRules => ({ ...DEFAULTS, ...roster_rules });

export function lockProblem(league: LeagueRow): Message | undefined {
  const { locksAt } = rosterRulesOf(league);
  if (locksAt === null || locksAt > Date.now()) return undefined;
  const zone = league.time_zone;
  const time = DateTime.fromMillis(locksAt, { zone }).toFormat('yyyy-MM-dd HH:mm');
  return message('refusal.clubs.locked', { time, zone });
}

export function fullProblem(league: LeagueRow, { name, members }: Team): Message | undefined {
  const most = rosterRulesOf(league).largest;
  return members.length >= most ? message('refusal.clubs.full', { team: name, most }) : undefined;
}

export function refuseLocked(league: LeagueRow): void {
  const problem = lockProblem(league);
  if (problem) throw new Refusal(409, 'roster-locked', problem);
}

export function refuseGrowing(league: LeagueRow, team: Team): void {
  const problem = fullProblem(league, team);
  if (problem) throw new Refusal(409, 'roster-full', problem);
}

export function refuseShrinking(league: LeagueRow, { name, members }: Team): void {
  const least = rosterRulesOf(league).smallest;
  if (members.length <= least)
    throw new Refusal(409, 'roster-too-small', message('refusal.clubs.tooFew', { team: name, least }));
}

export function refuseSignUpSize(league: LeagueRow, count: number): void {
  const { smallest: least, largest: most } = rosterRulesOf(league);
  if (count < least || count > most)
    throw new Refusal(422, 'bad-roster', message('refusal.clubs.signUpSize', { least, most, count }));
}
