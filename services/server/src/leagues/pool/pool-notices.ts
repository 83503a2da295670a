import { message } from '@tradecraft/contracts';
import { nameOf, type Notice } from '../../platform/notifier';
import type { LeagueRow } from '../leagues.tables';

const about = ({ id, roster_version }: LeagueRow, person: string) => ({
  key: `pool:${id}:${roster_version}`,
  subject: `pool:${id}:${person}`,
  path: `/leagues/${id}?tab=pool`,
  league: id,
});

export const poolSignUpNotice = (league: LeagueRow, person: string, organisers: string[]): Notice => ({
  ...about(league, person),
  type: 'sign-up',
  to: organisers,
  text: message('clubNotice.poolSignUp', { person: nameOf(person), league: league.name }),
  actions: [
    {
      label: message('clubNotice.action.approve'),
      route: 'POST /leagues/:league/pool/:person/approval',
      params: { league: league.id, person },
    },
  ],
});

/** A private league stays closed to someone who is taken out, who knows its name from the form. */
export const poolAnswerNotice = (
  league: LeagueRow,
  person: string,
  actor: string,
  isIn: boolean,
): Notice => ({
  ...about(league, person),
  type: 'sign-up-answered',
  to: [person],
  actor,
  text: message(isIn ? 'clubNotice.poolApproved' : 'clubNotice.poolRemoved', { league: league.name }),
  ...(!isIn && { league: undefined, path: '/leagues' }),
});
