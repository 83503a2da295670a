export const MODES = ['classic', 'co-op', 'shared-guesser', 'pictures', 'family', 'duet'] as const;
export type Mode = (typeof MODES)[number];

export const COLOURS = ['red', 'blue'] as const;
export type Colour = (typeof COLOURS)[number];

export const SIDES = ['a', 'b'] as const;

export const TEAMS = [...COLOURS, ...SIDES] as const;
export type Team = (typeof TEAMS)[number];

/** A Duet `player` both gives clues and guesses. */
export const ROLES = ['spymaster', 'operative', 'player', 'moderator'] as const;
export type Role = (typeof ROLES)[number];

/** `agent` is Duet's, where agents have no colour. */
export const IDENTITIES = [...COLOURS, 'agent', 'bystander', 'assassin'] as const;
export type Identity = (typeof IDENTITIES)[number];

/** A kind of seat. Each one in a mode's plan must be filled before the game starts. */
export interface Place {
  team: Team | null;
  role: Role;
}

export interface ModeInfo {
  cards: number;
  columns: number;
  teams: readonly Team[];
  places: readonly Place[];
  /** Two teams against each other, and not everyone against the game. */
  competitive: boolean;
  defaultPack: string;
}

const crew = (team: Colour): Place[] => [
  { team, role: 'spymaster' },
  { team, role: 'operative' },
];

const standard = {
  cards: 25,
  columns: 5,
  teams: COLOURS,
  places: COLOURS.flatMap(crew),
  competitive: true,
  defaultPack: 'english',
};

export const MODE_INFO: Record<Mode, ModeInfo> = {
  classic: { ...standard },
  'co-op': {
    ...standard,
    places: crew('red'),
    competitive: false,
  },
  'shared-guesser': {
    ...standard,
    places: [
      { team: 'red', role: 'spymaster' },
      { team: 'blue', role: 'spymaster' },
      { team: null, role: 'operative' },
    ],
  },
  pictures: {
    ...standard,
    cards: 20,
    defaultPack: 'pictures',
  },
  family: {
    ...standard,
    cards: 16,
    columns: 4,
    defaultPack: 'children',
  },
  duet: {
    ...standard,
    teams: SIDES,
    places: SIDES.map((team) => ({ team, role: 'player' })),
    competitive: false,
  },
};
