import { type Grant, message, type Person } from '@tradecraft/contracts';
import { nameOf, type Notice } from '../../platform/notifier';
import type { LeagueRow } from '../leagues.tables';

interface SignUp {
  id: string;
  name: string;
  captain: { id: string };
}

/** A captain has one sign-up at a time in a league, and may send it again with changes. */
const subjectOf = (league: string, { captain }: SignUp) => `sign-up:${league}:${captain.id}`;

export const signUpNotice = (
  league: string,
  staff: (Grant & { person: Person })[],
  signUp: SignUp,
): Notice => ({
  type: 'sign-up',
  key: `sign-up:${signUp.id}`,
  to: staff.flatMap(({ role, person }) => (role === 'organiser' ? person.id : [])),
  actor: signUp.captain.id,
  text: message('notice.signUp', { captain: nameOf(signUp.captain.id), team: signUp.name }),
  path: `/leagues/${league}?tab=sign-ups`,
  league,
  subject: subjectOf(league, signUp),
});

/** A private league stays closed to a team that is declined, whose captain knows its name from the form. */
export const answerNotice = (league: LeagueRow, signUp: SignUp, isApproved: boolean): Notice => ({
  type: 'sign-up-answered',
  key: `sign-up-answered:${signUp.id}`,
  to: [signUp.captain.id],
  text: message(isApproved ? 'notice.signUpApproved' : 'notice.signUpDeclined', {
    team: signUp.name,
    league: league.name,
  }),
  path: isApproved ? '/me/matches' : '/leagues',
  league: isApproved ? league.id : undefined,
  subject: subjectOf(league.id, signUp),
});
