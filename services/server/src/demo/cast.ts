export const LEAGUE = {
  name: 'Demo League',
  description:
    'This is a demo. Every team is made up, and every move but yours is made by a bot. It is wiped when the demo next starts.',
};

export const VISITORS = { organiser: 'Demo Organiser', moderator: 'Demo Moderator', player: 'Demo Player' };

/** A team's name, and what its bots are called. From the most careful guessers to the least. */
const CREWS = [
  ['Clockwork Owls', 'Owl'],
  ['Tin Foxes', 'Fox'],
  ['Copper Moles', 'Mole'],
  ['Wind-up Wolves', 'Wolf'],
  ['Brass Badgers', 'Badger'],
  ['Chrome Crows', 'Crow'],
  ['Solar Sloths', 'Sloth'],
  ['Pixel Pandas', 'Panda'],
  ['Turbo Snails', 'Snail'],
  ['Static Storks', 'Stork'],
  ['Magnetic Moths', 'Moth'],
  ['Rusty Ravens', 'Raven'],
] as const;

const PLAYERS_CREW = 1;

/** The first of a team's players is its captain. */
export const TEAMS = CREWS.map(([name, animal], rank) => ({
  name,
  players: [
    { name: rank === PLAYERS_CREW ? VISITORS.player : `${animal}bot 2000` },
    { name: `${animal}bot 3000` },
  ],
  sloppiness: 0.15 + 0.02 * rank,
}));

/** Nobody is hurried in the cup, and a case waits a day for its moderator. */
export const CUP_RULES = {
  clock: 'off',
  caseSeconds: 86_400,
  coverSeconds: null,
  absenceSeconds: null,
} as const;
