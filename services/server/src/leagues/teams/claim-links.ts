import { Injectable } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { type ClaimLink, type ClaimLinksRequest, message } from '@tradecraft/contracts';
import { DescribePeople, IssueLink, RevokeLinks } from '../../people/people.messages';
import { Database } from '../../platform/database';
import { forbidden, Refusal } from '../../platform/refusal';
import { Signals } from '../../platform/signals';
import { isCaptainOf, type LeagueContext } from '../league-access';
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

  async issue(context: LeagueContext, teamId: string, id: string): Promise<ClaimLink> {
    const { team, member } = await this.place(context, teamId, id);
    const person = (await this.queries.execute(new DescribePeople([id]))).get(id);
    if (person?.hasSignedIn && !context.you.organiser)
      throw forbidden(message('refusal.leagues.placeClaimed'));

    const places = await this.db
      .selectFrom('team_members')
      .select('league')
      .where('person', '=', id)
      .execute();
    if (!member.placeholder || !person?.isGuest || person.hasRoles || places.length > 1) {
      throw new Refusal(409, 'own-sign-in', message('refusal.leagues.ownSignIn'));
    }
    const [link] = await this.links(context, [{ team, member }]);
    return link as ClaimLink;
  }

  async revoke(context: LeagueContext, team: string, person: string): Promise<void> {
    const { member } = await this.place(context, team, person);
    if (member.placeholder) await this.commands.execute(new RevokeLinks('claim', person));
    this.signals.send('changed', `league:${context.league.id}`);
  }

  async issueAll(context: LeagueContext, { team: only, replace }: ClaimLinksRequest): Promise<ClaimLink[]> {
    const { id } = context.league;
    const teams = only ? [await this.squads.team(id, only)] : await this.squads.teams(id);
    const places = teams.flatMap((team) =>
      team.members.filter(({ placeholder }) => placeholder).map((member) => ({ team, member })),
    );
    const people = await this.queries.execute(new DescribePeople(places.map(({ member }) => member.person)));
    return this.links(
      context,
      places.filter(({ member }) => {
        const person = people.get(member.person);
        return person && !person.hasSignedIn && !person.hasRoles && (replace || !person.hasClaimLink);
      }),
    );
  }

  private async place(context: LeagueContext, teamId: string, person: string) {
    if (!context.you.organiser && !isCaptainOf(context, teamId))
      throw forbidden(message('refusal.leagues.organiserOrCaptain'));
    const team = await this.squads.team(context.league.id, teamId);
    return { team, member: memberIn(team, person) };
  }

  private async links(
    { league, you }: LeagueContext,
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
