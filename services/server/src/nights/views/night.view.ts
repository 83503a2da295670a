import { formatOf, matchOf, planOf, statusOf } from '@tradecraft/competition';
import { COLOURS, type NightView } from '@tradecraft/contracts';
import type { Viewer } from '../../platform/viewer';
import { boxOf, type Night, roundsBegun } from '../night';
import { isHost } from '../nights';
import { isRoundOn } from '../rounds';
import { membersOf } from '../teams';
import { once } from './once';
import { namedIn, personView, roomView } from './room.view';
import { standingsView, winnersOf } from './standings.view';

type Player = NonNullable<NightView['you']>;

export function roundsPlanned({ tournament }: Night): number {
  const plan = planOf(tournament, 1);
  return formatOf(plan).rounds(plan, tournament.entrants.length);
}

const publicPart = once((night) => {
  const { id, row, stored, tournament } = night;
  const [number, status] = [roundsBegun(night), statusOf(tournament)];
  const isOver = !isRoundOn(night);
  const endsAt = !isOver && row.clock_round === number ? row.clock_ends_at : null;
  return {
    id,
    league: stored.league.id,
    name: stored.row.name,
    kind: row.kind,
    status:
      status === 'finished' || status === 'cancelled'
        ? status
        : number > 0
          ? ('running' as const)
          : ('gathering' as const),
    round: number > 0 ? { number, of: roundsPlanned(night), isOver, endsAt } : null,
    winners: winnersOf(night).map(({ name }) => name),
  };
});

/** So that a phone's view costs two look-ups, however large the room. */
const indexOf = once((night) => ({
  standings: new Map(standingsView(night).map((standing) => [standing.id, standing])),
  seats: new Map(
    roomView(night).tables.flatMap((table) =>
      COLOURS.flatMap((colour) => {
        const { spymaster, operatives } = table[colour];
        if (!spymaster) return [];
        return [spymaster, ...operatives].map(
          (person) =>
            [person.id, { table, colour, role: person === spymaster ? 'spymaster' : 'operative' }] as const,
        );
      }),
    ),
  ),
}));

/** The key of a table with the box goes to its two spymasters, and to nobody else: not even to the host. */
function seatView(night: Night, person: string): Player['seat'] {
  const seat = night.tournament.cancelled ? undefined : indexOf(night).seats.get(person);
  if (!seat) return null;
  const holdsKey = seat.role === 'spymaster' && seat.table.medium === 'box';
  return {
    ...seat,
    key: holdsKey ? boxOf(night, matchOf(night.tournament, seat.table.match))?.key : undefined,
  };
}

function playerView(night: Night, person: string): Player | null {
  const row = night.people.get(person);
  if (!row) return null;
  const team = night.row.kind === 'teams' ? night.roster.places.get(person)?.id : undefined;
  return {
    ...personView(night, row),
    isCalling: row.called_at !== null,
    teammates: (team ? membersOf(night, team) : []).filter((other) => other !== person).map(namedIn(night)),
    standing: indexOf(night).standings.get(team ?? person) ?? null,
    seat: row.presence === 'removed' ? null : seatView(night, person),
  };
}

export function nightView(night: Night, viewer: Viewer | null, address: string | null): NightView {
  const you = viewer && playerView(night, viewer.id);
  const hosts = isHost(night, viewer);
  const isInside = hosts || (!!you && you.presence !== 'removed');
  const door = isInside ? { code: night.row.code, isOpen: night.row.door_open, address } : null;
  return { ...publicPart(night), door, isHost: hosts, you };
}
