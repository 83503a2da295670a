import { Injectable } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { type ClaimLink, type ClaimLinksRequest, message } from '@tradecraft/contracts';
import { DescribePeople, IssueLink, RequireAvailable, RevokeLinks } from '../../people/people.messages';
import { Database } from '../../platform/database';
import { forbidden, Refusal } from '../../platform/refusal';
import { Signals } from '../../platform/signals';
import { authorityIn } from '../../platform/viewer';
import { announceLeague } from '../announce';
import { isCaptainOf, type LeagueContext } from '../league-access';
import { type Member, Squads, type Team } from '../squads';
import { memberIn } from './team-editor';

const LANDING_PAGE = '/me/matches';

/** A claim link signs its holder in as the player, so it is made only for a guest who has nothing that its maker doesn't run. */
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

    await this.queries.execute(new RequireAvailable([id]));
    if (!person?.isGuest || !(await this.isWithinReach(context, id))) {
      throw new Refusal(409, 'own-sign-in', message('refusal.leagues.ownSignIn'));
    }
    const [link] = await this.links(context, [{ team, member }]);
    return link as ClaimLink;
  }

  async revoke(context: LeagueContext, team: string, person: string): Promise<void> {
    await this.place(context, team, person);
    await this.commands.execute(new RevokeLinks('claim', person));
    announceLeague(this.signals, context.league.id);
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
        const isUnclaimed = person && !person.hasSignedIn && !person.hasRoles && !person.isSuspended;
        return isUnclaimed && (replace || !person.hasClaimLink);
      }),
    );
  }

  /** Every other place of theirs is in a league that the caller organises, and they are on no staff. */
  private async isWithinReach({ league, viewer }: LeagueContext, person: string): Promise<boolean> {
    const roles = await this.db.selectFrom('grants').select('role').where('person', '=', person).execute();
    const places = await this.db
      .selectFrom('team_members')
      .select('league')
      .where('person', '=', person)
      .execute();
    return (
      roles.length === 0 &&
      places.every((place) => place.league === league.id || authorityIn(viewer, place.league) === 'organiser')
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
    announceLeague(this.signals, league.id);
    return links;
  }
}
