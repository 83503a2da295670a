import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import {
  CLAIM_MAIL_STATES,
  type ClaimMail,
  type ClaimMailPage,
  type ClaimMailQuery,
  type ClaimMailQueued,
  type ClaimMailRequest,
  type ClaimMailState,
  message,
} from '@tradecraft/contracts';
import { z } from 'zod';
import { Addresses } from '../../people/mail/addresses';
import { LinkMail, type LinkOrder } from '../../people/mail/link-mail';
import { DescribePeople, GetNames, type PersonFacts } from '../../people/people.messages';
import { Config } from '../../platform/config';
import { Database } from '../../platform/database';
import { t } from '../../platform/i18n';
import { Mailer } from '../../platform/mail/mailer';
import { readCursor, toPage } from '../../platform/paging';
import { RateLimits } from '../../platform/rate-limits';
import { Refusal } from '../../platform/refusal';
import { isAdmin, type Viewer } from '../../platform/viewer';
import type { LeagueRow } from '../leagues.tables';
import { Squads } from '../squads';

const LANDING_PAGE = '/me/matches';

/** A link signs its holder in, so it goes only to a place that the league made and nobody has taken. */
const isUnclaimed = (
  { hasSignedIn, hasRoles, isSuspended, isPresent }: PersonFacts,
  isPlaceholder: boolean,
) => isPlaceholder && isPresent && !hasSignedIn && !hasRoles && !isSuspended;

/** Mails a roster its claim links, and says how far each has got. */
@Injectable()
export class ClaimMailer {
  constructor(
    private readonly addresses: Addresses,
    private readonly config: Config,
    private readonly db: Database,
    private readonly limits: RateLimits,
    private readonly linkMail: LinkMail,
    private readonly mailer: Mailer,
    private readonly queries: QueryBus,
    private readonly squads: Squads,
  ) {
    linkMail.composeWith('claim', (order) => this.compose(order));
  }

  async list(
    league: string,
    viewer: Viewer,
    { state, cursor, limit }: ClaimMailQuery,
  ): Promise<ClaimMailPage> {
    const players = await this.playersOf(league);
    const inState = (wanted?: ClaimMailState) => players.filter((one) => !wanted || one.state === wanted);
    const from = readCursor(cursor, z.int().min(0)) ?? 0;
    const counts = Object.fromEntries(CLAIM_MAIL_STATES.map((each) => [each, inState(each).length]));
    return {
      ...toPage(inState(state).slice(from), limit, () => from + limit),
      counts: counts as ClaimMailPage['counts'],
      barred: await this.barTo(viewer),
    };
  }

  async send(
    { id: league, language }: LeagueRow,
    viewer: Viewer,
    { person, again }: ClaimMailRequest,
  ): Promise<ClaimMailQueued> {
    this.mailer.refuseIfOff();
    if (await this.barTo(viewer))
      throw new Refusal(409, 'unconfirmed', message('refusal.signIn.confirmToMail'));
    const due: ClaimMailState[] = ['not-sent', 'failed', ...(again || person ? ['sent' as const] : [])];
    const wanted = (await this.playersOf(league)).flatMap(({ person: { id }, email, state }) =>
      email && due.includes(state) && (person ?? id) === id ? { person: id, email, next: LANDING_PAGE } : [],
    );
    if (person && wanted.length === 0)
      throw new Refusal(409, 'nobody-to-mail', message('refusal.signIn.nobodyToMail'));

    const refusals: Refusal[] = [];
    const orders = wanted.filter(({ email }) => {
      try {
        this.limits.spend('roster-mail', viewer.id);
        this.mailer.allowUnconfirmed(email);
        return true;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        refusals.push(error);
        return false;
      }
    });
    if (orders.length === 0 && refusals[0]) throw refusals[0];
    await this.linkMail.order('claim', orders, language);
    return { queued: orders.length, heldBack: refusals.length };
  }

  /** Any guest can found a league, and could otherwise have this server mail thousands of strangers. */
  private async barTo(viewer: Viewer): Promise<ClaimMailPage['barred']> {
    if (!this.mailer.isOn) return 'mail-off';
    return isAdmin(viewer) || (await this.addresses.accountOf(viewer.id)).confirmed
      ? undefined
      : 'unconfirmed';
  }

  /** Those who have joined, and those who can be sent a link. */
  private async playersOf(league: string): Promise<ClaimMail[]> {
    const teams = await this.squads.teams(league);
    const ids = teams.flatMap(({ members }) => members.map(({ person }) => person));
    const nameOf = await this.squads.namesIn(teams);
    const people = await this.queries.execute(new DescribePeople(ids));
    const mails = await this.linkMail.latest('claim', ids);

    return teams.flatMap(({ members, id: teamId, name }) =>
      members.flatMap(({ person: id, email, placeholder }): ClaimMail | [] => {
        const [facts, mail] = [people.get(id), mails.get(id)];
        const player = { person: { id, name: nameOf(id) }, team: { id: teamId, name }, email };
        if (facts?.hasSignedIn) return { ...player, state: 'joined' };
        if (!facts || !isUnclaimed(facts, placeholder)) return [];
        if (!email) return { ...player, state: 'no-address' };
        if (mail?.email !== email) return { ...player, state: 'not-sent' };
        return { ...player, state: mail.state, at: mail.at, problem: mail.problem ?? undefined };
      }),
    );
  }

  /** Looks again, since they may have joined, left the team or got another address while the mail waited. */
  private async compose({ person, email }: LinkOrder) {
    const place = await this.db
      .selectFrom('team_members')
      .innerJoin('teams', 'teams.id', 'team_members.team')
      .innerJoin('leagues', 'leagues.id', 'team_members.league')
      .select(['teams.name as team', 'leagues.name as league'])
      .where((eb) => eb.and({ person, email, placeholder: true }))
      .executeTakeFirst();
    const facts = (await this.queries.execute(new DescribePeople([person]))).get(person);
    if (!place || !facts || !isUnclaimed(facts, true)) return undefined;

    const name = (await this.queries.execute(new GetNames([person])))(person);
    const site = new URL(this.config.origin).host;
    return (url: string) => ({
      subject: t('mail.claim.subject', { league: place.league }),
      body: [t('mail.claim.body', { ...place, name, site }), t('mail.claim.lasts')],
      action: { label: t('mail.claim.action'), url },
      footer: [t('mail.claim.notYou')],
    });
  }
}
