import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { message } from '@tradecraft/contracts';
import { DescribePeople, RequireAvailable } from '../../people/people.messages';
import { Notifier } from '../../platform/notifier';
import { Refusal } from '../../platform/refusal';
import type { LeagueContext } from '../league-access';
import { RosterWriter } from '../teams/roster-writer';
import { memberIn, teamIn } from '../teams/team-editor';
import { requireLeader } from './roster-effects';

@Injectable()
export class Captaincy {
  constructor(
    private readonly notifier: Notifier,
    private readonly queries: QueryBus,
    private readonly writer: RosterWriter,
  ) {}

  /** A captain gives up their own post, and leaves any other captain theirs. An organiser replaces them all. */
  async handOn(context: LeagueContext, id: string, heir: string): Promise<void> {
    await this.writer.change(context.league.id, async (roster, league) => {
      const team = teamIn(roster, id);
      requireLeader(context, team);
      memberIn(team, heir);
      await this.queries.execute(new RequireAvailable([heir]));
      const facts = (await this.queries.execute(new DescribePeople([heir]))).get(heir);
      if (!facts?.hasSignedIn)
        throw new Refusal(
          409,
          'not-joined',
          message('refusal.clubs.notJoined', { person: roster.nameOf(heir) }),
        );

      const captains = team.members.filter(({ role }) => role === 'captain').map(({ person }) => person);
      const own = captains.filter((person) => person === context.viewer?.id);
      const leaving = own.length > 0 ? own : captains;
      return {
        teams: [id],
        write: async (trx) => {
          const members = trx.updateTable('team_members').where('team', '=', id);
          for (const person of leaving)
            await members.set({ role: 'player' }).where('person', '=', person).execute();
          await members.set({ role: 'captain' }).where('person', '=', heir).execute();
          await this.notifier.notify(trx, [
            {
              type: 'captain-named',
              key: `captain-named:${id}:${league.roster_version}`,
              to: captains.includes(heir) ? [] : [heir],
              actor: context.viewer?.id,
              text: message('clubNotice.captain', { team: team.name }),
              path: `/leagues/${league.id}/teams/${id}`,
              league: league.id,
            },
          ]);
        },
      };
    });
  }
}
