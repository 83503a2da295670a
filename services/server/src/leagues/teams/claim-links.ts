import { Injectable } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { ClaimLink, ClaimLinksRequest } from '@tradecraft/contracts';
import { DescribePeople, IssueLink, RevokeLinks } from '../../people/people.messages';
import { Database } from '../../platform/database';
import { forbidden, Refusal } from '../../platform/refusal';
import { Signals } from '../../platform/signals';
import { isCaptainOf, type Visit } from '../league-access';
import { type Member, Squads, type Team } from '../squads';
import { memberIn } from './team-editor';

const LANDING_PAGE = '/me/matches';

/** A claim link signs its holder in as the player, so it is made only for a person who is nothing but that place. */
@Injectable()
export class ClaimLinks {
  constructor(
    private readonly db: Database,
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly signals: Signals,
    private readonly squads: Squads,
  ) {}

  async issue(visit: Visit, teamId: string, id: string): Promise<ClaimLink> {
    const { team, member } = await this.place(visit, teamId, id);
    const person = (await this.queries.execute(new DescribePeople([id]))).get(id);
    if (person?.hasSignedIn && !visit.you.organiser)
      throw forbidden('That place is claimed. Only an organiser can make a new link for it.');

    const places = await this.db
      .selectFrom('team_members')
      .select('league')
      .where('person', '=', id)
      .execute();
    if (!member.placeholder || !person?.isGuest || person.hasRoles || places.length > 1) {
      throw new Refusal(
        409,
        'own-sign-in',
        'This player has a sign-in that reaches beyond this team, so the league cannot hand it out. They can sign in, use a link from their other device, or ask an admin.',
      );
    }
    const [link] = await this.links(visit, [{ team, member }]);
    return link as ClaimLink;
  }

  async revoke(visit: Visit, team: string, person: string): Promise<void> {
    const { member } = await this.place(visit, team, person);
    if (member.placeholder) await this.commands.execute(new RevokeLinks('claim', person));
    this.signals.send('changed', `league:${visit.league.id}`);
  }

  async issueAll(visit: Visit, { team: only, replace }: ClaimLinksRequest): Promise<ClaimLink[]> {
    const { id } = visit.league;
    const teams = only ? [await this.squads.team(id, only)] : await this.squads.teams(id);
    const places = teams.flatMap((team) =>
      team.members.filter(({ placeholder }) => placeholder).map((member) => ({ team, member })),
    );
    const people = await this.queries.execute(new DescribePeople(places.map(({ member }) => member.person)));
    return this.links(
      visit,
      places.filter(({ member }) => {
        const person = people.get(member.person);
        return person && !person.hasSignedIn && !person.hasRoles && (replace || !person.hasClaimLink);
      }),
    );
  }

  private async place(visit: Visit, teamId: string, person: string) {
    if (!visit.you.organiser && !isCaptainOf(visit, teamId))
      throw forbidden("Only an organiser or the team's captain can do that.");
    const team = await this.squads.team(visit.league.id, teamId);
    return { team, member: memberIn(team, person) };
  }

  private async links(
    { league, you }: Visit,
    places: { team: Team; member: Member }[],
  ): Promise<ClaimLink[]> {
    const nameOf = await this.squads.namesIn([...new Set(places.map(({ team }) => team))]);
    const links: ClaimLink[] = [];
    for (const { team, member } of places) {
      links.push({
        ...(await this.commands.execute(new IssueLink('claim', member.person, LANDING_PAGE))),
        person: { id: member.person, name: nameOf(member.person) },
        team: { id: team.id, name: team.name },
        email: you.organiser ? member.email : null,
      });
    }
    this.signals.send('changed', `league:${league.id}`);
    return links;
  }
}
