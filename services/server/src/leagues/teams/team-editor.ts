import { Injectable } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import {
  type MemberChanges,
  type NewMember,
  type NewTeam,
  type SquadRole,
  message,
} from '@tradecraft/contracts';
import { gatherTeams, type RowMessage, squadSizeProblem } from '@tradecraft/roster';
import { RequireAvailable, RevokeLinks } from '../../people/people.messages';
import { notFound, Refusal } from '../../platform/refusal';
import { LeagueTournaments } from '../leagues.ports';
import { named } from '../named';
import type { Member, Team } from '../squads';
import type { CurrentRoster } from './roster-merge';
import { additions, type RosterChange, RosterWriter } from './roster-writer';

export function teamIn({ teams }: CurrentRoster, id: string): Team {
  const team = teams.find((one) => one.id === id);
  if (!team) throw notFound(message('refusal.leagues.noTeam'));
  return team;
}

export function memberIn({ members }: Team, person: string): Member {
  const member = members.find((one) => one.person === person);
  if (!member) throw notFound(message('refusal.leagues.noPlayer'));
  return member;
}

function refuseTakenName(roster: CurrentRoster, name: string, own?: string): void {
  const holder = roster.named(name);
  if (holder && holder.id !== own)
    throw new Refusal(409, 'name-taken', message('refusal.leagues.nameTaken', { team: holder.name }));
}

export function refuseUnfit(name: string, roles: SquadRole[]): void {
  const problem = squadSizeProblem(name, roles.length);
  if (problem) throw new Refusal(422, 'bad-roster', message('refusal.leagues.unfitSquad', { problem }));
  if (!roles.includes('captain'))
    throw new Refusal(422, 'bad-roster', message('refusal.leagues.needsCaptain', { team: name }));
}

/** Players who were typed in pass the same checks as the rows of a file, but a name that another team has too is no slip. */
export function typedIn(
  league: string,
  roster: CurrentRoster,
  { name, players }: NewTeam,
  captain?: string,
): RosterChange {
  const problems: RowMessage[] = [];
  const teams = gatherTeams(
    [{ name, row: 0, players: players.map((player) => ({ ...player, row: 0 })) }],
    problems,
  );
  const preview = roster.merge(teams, problems, { namesakesDiffer: true });
  if (problems.length === 0 && preview.newPlayers < players.length) {
    throw new Refusal(422, 'bad-roster', message('refusal.leagues.samePlayerTwice', { team: name }));
  }
  return additions(league, roster, preview, captain);
}

export function newTeam(
  league: string,
  roster: CurrentRoster,
  team: NewTeam,
  captain?: string,
): RosterChange {
  refuseTakenName(roster, team.name);
  return typedIn(league, roster, team, captain);
}

@Injectable()
export class TeamEditor {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly writer: RosterWriter,
    private readonly tournaments: LeagueTournaments,
  ) {}

  async create(league: string, team: NewTeam): Promise<string> {
    const [id] = await this.writer.change(league, (roster) => newTeam(league, roster, team));
    return id as string;
  }

  async rename(league: string, id: string, name: string): Promise<void> {
    await this.writer.change(league, (roster) => {
      refuseTakenName(roster, name, teamIn(roster, id).id);
      return {
        teams: [id],
        write: (trx) => trx.updateTable('teams').set(named(name)).where('id', '=', id).execute(),
      };
    });
  }

  async remove(league: string, id: string): Promise<void> {
    await this.writer.change(league, async (roster) => {
      const { name, members } = teamIn(roster, id);
      const entered = await this.tournaments.enteredBy(league, id);
      if (entered !== undefined)
        throw new Refusal(
          409,
          'team-has-entered',
          message('refusal.leagues.teamHasEntered', { team: name, tournament: entered }),
        );
      for (const member of members) await this.revokeLink(member);
      return { teams: [], write: (trx) => trx.deleteFrom('teams').where('id', '=', id).execute() };
    });
  }

  async addMember(league: string, id: string, member: NewMember): Promise<void> {
    await this.writer.change(league, (roster) =>
      typedIn(league, roster, { name: teamIn(roster, id).name, players: [member] }),
    );
  }

  async changeMember(league: string, id: string, person: string, changes: MemberChanges): Promise<void> {
    await this.writer.change(league, async (roster) => {
      const [from, to] = [teamIn(roster, id), teamIn(roster, changes.team ?? id)];
      const member = memberIn(from, person);
      const role = changes.role ?? (from === to ? member.role : 'player');
      if (role !== member.role && role !== 'player')
        await this.queries.execute(new RequireAvailable([person]));
      for (const team of [from, to]) {
        const others = team.members.filter((one) => one !== member).map((one) => one.role);
        refuseUnfit(team.name, team === to ? [...others, role] : others);
      }
      return {
        teams: [from.id, to.id],
        write: (trx) =>
          trx
            .updateTable('team_members')
            .set({ role, team: to.id, email: changes.email })
            .where('league', '=', league)
            .where('person', '=', person)
            .execute(),
      };
    });
  }

  async removeMember(league: string, id: string, person: string): Promise<void> {
    await this.writer.change(league, async (roster) => {
      const team = teamIn(roster, id);
      const member = memberIn(team, person);
      refuseUnfit(
        team.name,
        team.members.filter((one) => one !== member).map(({ role }) => role),
      );
      await this.revokeLink(member);
      return {
        teams: [id],
        write: (trx) =>
          trx.deleteFrom('team_members').where('league', '=', league).where('person', '=', person).execute(),
      };
    });
  }

  private async revokeLink({ person }: Member): Promise<void> {
    await this.commands.execute(new RevokeLinks('claim', person));
  }
}
