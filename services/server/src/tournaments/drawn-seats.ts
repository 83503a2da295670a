import { type LineUps, type Match, peopleIn, type SideId } from '@tradecraft/competition';
import type { Colour } from '@tradecraft/contracts';
import type { Seat, Squad } from '@tradecraft/rules';

const seatsOn = (team: Colour, { spymaster, operatives }: LineUps['home']): Seat[] => [
  { person: spymaster, team, role: 'spymaster' },
  ...operatives.map((person): Seat => ({ person, team, role: 'operative' })),
];

export const seatsOfLineUps = ({ home, away }: LineUps): Seat[] => [
  ...seatsOn('red', home),
  ...seatsOn('blue', away),
];

/** A mixer's sides. They have no name, so a game calls them by their colours. */
export const mixedSquads = ({ home, away, lineUps }: Match): Squad[] =>
  lineUps
    ? [
        { id: home as SideId, name: '', members: peopleIn(lineUps.home), captains: [], mixed: true },
        { id: away as SideId, name: '', members: peopleIn(lineUps.away), captains: [], mixed: true },
      ]
    : [];
