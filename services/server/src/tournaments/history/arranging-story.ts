import { hasWindow, isSide, opponentIn, type SideId, type TournamentEvent } from '@tradecraft/competition';
import { slotsOf } from '@tradecraft/contracts';
import type { Change } from './story';

type Act = 'offered' | 'countered' | 'declined' | 'withdrawn' | 'agreed' | 'time-set' | 'reminded' | 'warned';

export type ArrangingHappening =
  /** For the two teams and staff. */
  | { kind: 'arranging'; act: Act; teams: SideId[]; times?: number[] }
  | { kind: 'extended'; times: number[] }
  | { kind: 'time-lost' | 'unarranged' };

/** Captains can trade offers without end, and every page of the match carries its story. */
const MOST_STEPS = 60;

function actIn(
  { was }: Change,
  event: TournamentEvent,
): [Act, (SideId | null | undefined)[], number[]?] | undefined {
  const offerer = was.proposal?.by;
  switch (event.type) {
    case 'time-proposed':
      return [offerer && offerer !== event.by ? 'countered' : 'offered', [event.by], slotsOf(event)];
    case 'proposal-dropped':
      return event.declinedBy ? ['declined', [event.declinedBy]] : ['withdrawn', [offerer]];
    case 'match-moved':
      return event.triedAt && offerer
        ? ['agreed', [opponentIn(was, offerer)], [event.startsAt]]
        : ['time-set', [], [event.startsAt]];
    case 'teams-reminded':
      return [event.by === 'organiser' ? 'reminded' : 'warned', event.teams];
    default:
      return undefined;
  }
}

/** What an event adds to the story of a match that its teams arrange. */
export function arrangingIn(
  change: Change,
  event: TournamentEvent,
  stepsSoFar: number,
): ArrangingHappening[] {
  if (!hasWindow(change.after, change.match)) return [];
  if (event.type === 'window-extended') return [{ kind: 'extended', times: [event.closesAt] }];
  if (event.type === 'match-clock-changed') {
    const { waits } = event.clock;
    return waits === 'outage' ? [{ kind: 'time-lost' }] : waits === 'unarranged' ? [{ kind: waits }] : [];
  }
  const [act, teams = [], times] = actIn(change, event) ?? [];
  return act && stepsSoFar < MOST_STEPS
    ? [{ kind: 'arranging', act, teams: teams.filter(isSide), times }]
    : [];
}
