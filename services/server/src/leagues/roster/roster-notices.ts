import { type Grant, message, type NotificationType, type Message, type Person } from '@tradecraft/contracts';
import { nameOf, type Notice, type NoticeAction } from '../../platform/notifier';
import type { LeagueRow } from '../leagues.tables';
import { squadOf, type Team } from '../squads';
import type { ChangeRow } from './roster-effects';

export const subjectOf = ({ id }: { id: string }) => `roster-change:${id}`;

export const organisersIn = (staff: (Grant & { person: Person })[]) =>
  staff.flatMap(({ role, person }) => (role === 'organiser' ? person.id : []));

interface Setting {
  league: LeagueRow;
  /** As it stood before the change. */
  team: Team;
  organisers: string[];
  actor: string;
}

/** Whom a change's new status concerns. A name that was typed in is left out, since an inbox could not erase it. */
export function rosterNotices(change: ChangeRow, { league, team, organisers, actor }: Setting): Notice[] {
  const { id, kind, person, status } = change;
  const words = { team: team.name, league: league.name, person: nameOf(person ?? '') };
  const params = { league: league.id, change: id };
  const notice = (type: NotificationType, to: string[], text: Message, more?: Partial<Notice>): Notice => ({
    type,
    key: `${subjectOf(change)}:${status}`,
    to,
    actor,
    text,
    path: `/leagues/${league.id}/teams/${team.id}`,
    league: league.id,
    subject: subjectOf(change),
    ...more,
  });
  const captains = squadOf(team).captains.filter((one) => one !== person);
  const player = person && kind !== 'add' ? [person] : [];
  // A private league is closed to whoever is not, or no longer, on a team.
  const outside = { league: undefined, path: '/me/matches' };

  switch (status) {
    case 'offered': {
      const route = 'POST /leagues/:league/roster-changes/:change/answer';
      const actions: NoticeAction[] = [
        { label: message('clubNotice.action.join'), route, params, body: { accept: true } },
        { label: message('clubNotice.action.turnDown'), route, params, body: { accept: false } },
      ];
      return [
        notice('recruited', player, message('clubNotice.recruited', words), { actions, path: '/me/matches' }),
      ];
    }
    case 'pending': {
      const route = 'POST /leagues/:league/roster-changes/:change/decision';
      const actions: NoticeAction[] = [
        { label: message('clubNotice.action.approve'), route, params, body: { approve: true } },
        { label: message('clubNotice.action.decline'), route, params, body: { approve: false } },
      ];
      const key = kind === 'remove' ? 'wantsToRemove' : person ? 'wantsToJoin' : 'wantsToAdd';
      const path = `/leagues/${league.id}?tab=teams`;
      return [notice('roster-change', organisers, message(`clubNotice.${key}`, words), { actions, path })];
    }
    case 'made': {
      const [theirs, own] =
        kind === 'remove' ? (['left', 'youLeft'] as const) : (['joined', 'youJoined'] as const);
      return [
        notice('roster-change-answered', captains, message(`clubNotice.${theirs}`, words)),
        notice('roster-change-answered', player, message(`clubNotice.${own}`, words), outside),
      ];
    }
    case 'declined': {
      const key = kind === 'remove' ? 'removalDeclined' : person ? 'joinDeclined' : 'addDeclined';
      const text = message(`clubNotice.${key}`, words);
      const hasAsked = kind !== 'remove' || change.asked_by === person;
      return [
        notice('roster-change-answered', captains, text),
        notice('roster-change-answered', hasAsked ? player : [], text, outside),
      ];
    }
    case 'turned-down':
      return [notice('roster-change-answered', captains, message('clubNotice.turnedDown', words))];
    case 'withdrawn':
      return [];
  }
}
