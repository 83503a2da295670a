import { message } from '@tradecraft/contracts';
import type { Selectable } from 'kysely';
import type { Tables, Trx } from '../../platform/database';
import { forbidden, Refusal } from '../../platform/refusal';
import type { LeagueContext } from '../league-access';
import type { LeagueRow } from '../leagues.tables';
import type { Team } from '../squads';
import type { CurrentRoster } from '../teams/roster-merge';
import type { RosterChange } from '../teams/roster-writer';
import { memberIn, refuseUnfit, teamIn, typedIn } from '../teams/team-editor';
import { refuseGrowing, refuseShrinking } from './roster-rules';

export type ChangeRow = Selectable<Tables['roster_changes']>;

export const WAITING = ['offered', 'pending'] as const;

/** Asked of the roster that the change is planned on, since the captaincy may have just been handed on. */
export function requireLeader({ you, viewer }: LeagueContext, { members }: Team): void {
  if (!you.organiser && !members.some(({ person, role }) => person === viewer?.id && role === 'captain'))
    throw forbidden(message('refusal.leagues.organiserOrCaptain'));
}

export function refusePlaced({ teams }: CurrentRoster, person: string, name: string): void {
  const team = teams.find(({ members }) => members.some((member) => member.person === person));
  if (team)
    throw new Refusal(
      409,
      'already-plays',
      message('refusal.leagues.alreadyPlays', { person: name, team: team.name }),
    );
}

/** Whatever else was waiting for them in this league no longer applies. */
export const withdrawChangesOf = (trx: Trx, league: string, person: string) =>
  trx
    .updateTable('roster_changes')
    .set({ status: 'withdrawn' })
    .where((row) => row.and({ league, person }))
    .where('status', 'in', WAITING)
    .returning('id');

function removal(league: LeagueRow, team: Team, person: string): RosterChange {
  const member = memberIn(team, person);
  refuseShrinking(league, team);
  refuseUnfit(
    team.name,
    team.members.filter((one) => one !== member).map(({ role }) => role),
  );
  return {
    teams: [team.id],
    write: (trx) =>
      trx.deleteFrom('team_members').where('league', '=', league.id).where('person', '=', person).execute(),
  };
}

function arrival({ id: league }: LeagueRow, team: Team, person: string, name: string): RosterChange {
  const member = { league, team: team.id, person, listed_as: name, email: null, placeholder: false };
  return {
    teams: [team.id],
    async write(trx) {
      await trx
        .insertInto('team_members')
        .values({ ...member, role: 'player' })
        .execute();
      await trx
        .deleteFrom('pool_members')
        .where((row) => row.and({ league, person }))
        .execute();
    },
  };
}

/** What making the change would write. It throws if the roster, as it stands, can't take it. */
export function effectOf(
  league: LeagueRow,
  roster: CurrentRoster,
  change: ChangeRow,
  name: string,
): RosterChange {
  const team = teamIn(roster, change.team);
  const { kind, person } = change;
  if (person && kind === 'remove') return removal(league, team, person);
  if (person) refusePlaced(roster, person, name);
  refuseGrowing(league, team);
  return person
    ? arrival(league, team, person, name)
    : typedIn(league.id, roster, { name: team.name, players: [{ name, role: 'player' }] });
}
