import {
  type Arrangement,
  arrangementTopic,
  matchTopic,
  type MatchDetail,
  slotsOf,
} from '@tradecraft/contracts';
import { useRoute } from '../../../api';
import { captains } from '../../leagues/shared/parts';

export const sidesOf = ({ home, away }: MatchDetail) => [home, away].flatMap(({ team }) => team ?? []);

export const ownSide = (match: MatchDetail) => sidesOf(match).find(({ id }) => id === match.you.team?.id);

export const opponentOf = (match: MatchDetail) => sidesOf(match).find(({ id }) => id !== match.you.team?.id);

export const captainsIn = (match: MatchDetail) => captains(match.you, ownSide(match)?.id);

const isInsider = (match: MatchDetail) =>
  sidesOf(match).length === 2 && match.status !== 'draft' && (match.you.moderator || !!ownSide(match));

export const paramsOf = ({ tournament, number }: MatchDetail) => ({ id: tournament.id, match: number });

/** Those of its offer's times that can still be accepted. */
export const openSlots = ({ proposal, window }: Pick<MatchDetail, 'proposal' | 'window'>, now: number) =>
  (proposal ? slotsOf(proposal) : []).filter(
    (slot) => slot > now && (!window || (window.opensAt <= slot && slot <= window.closesAt)),
  );

export function useArrangement(match: MatchDetail, isWanted = true) {
  const params = paramsOf(match);
  return useRoute(
    'GET /tournaments/:id/matches/:match/arrangement',
    isWanted && isInsider(match) ? { params } : null,
    [arrangementTopic(params.id, params.match), matchTopic(params.id, params.match), `matches:${params.id}`],
  );
}

/** The clocks that a time is also shown on: the other team's, or for staff those of both. */
export const otherZones = ({ you, league }: MatchDetail, arrangement?: Arrangement): string[] =>
  arrangement?.teams.flatMap(({ id, timeZone }) => (id === you.team?.id ? [] : timeZone)) ?? [
    league.timeZone,
  ];
