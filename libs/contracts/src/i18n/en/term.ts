export const term = {
  mode: {
    classic: {
      name: 'Classic',
      summary: 'Two teams race to find their agents among 25 words.',
    },
    'co-op': {
      name: 'Co-op',
      summary: 'One team against an opponent who finds an agent every turn.',
    },
    'shared-guesser': {
      name: 'Shared guesser',
      summary: 'Two rival spymasters, and one operative who guesses for both.',
    },
    pictures: {
      name: 'Pictures',
      summary: 'The classic race, on 20 pictures that read several ways.',
    },
    family: {
      name: 'Family',
      summary: 'A short, gentle race on 16 cards, with no assassin.',
    },
    duet: {
      name: 'Duet',
      summary: 'Two sides, two keys: find 15 agents together before the turns run out.',
    },
  },
  role: {
    spymaster: 'Spymaster',
    operative: 'Operative',
    player: 'Player',
    moderator: 'Moderator',
  },
  identity: {
    red: 'Red',
    blue: 'Blue',
    agent: 'Agent',
    bystander: 'Bystander',
    assassin: 'Assassin',
    a: 'Side A',
    b: 'Side B',
  },
  clueRule: {
    'table-word': {
      title: 'Word on the table',
      text: 'A clue may not be an uncovered word, in any case or sense.',
    },
    form: {
      title: 'Form of a word',
      text: 'A clue may not be a form of an uncovered word: no BROKEN with BREAK.',
    },
    part: {
      title: 'Part of a compound',
      text: 'A clue may not be part of an uncovered compound, contain an uncovered word, or share a part with one.',
    },
    translation: {
      title: 'Translation',
      text: 'A clue may not be an uncovered word in another language.',
    },
    'foreign-word': {
      title: 'Foreign word',
      text: 'A clue must be a word used in the language of the game. Loanwords such as STRUDEL are fine.',
    },
    letters: {
      title: 'About letters',
      text: 'A clue must be about meaning, not about the letters in a word.',
    },
    position: {
      title: 'About position',
      text: 'A clue may not point at a place in the grid.',
    },
    'count-hint': {
      title: 'Count as a hint',
      text: 'The count says how many cards. It may not be a hint in itself.',
    },
    'one-word': {
      title: 'More than one word',
      text: 'A clue is one word: not several, and not an invented compound.',
    },
    'too-close': {
      title: 'Too close',
      text: 'A clue may not be a near-spelling or sound-alike that just hands a word over.',
    },
  },
  preset: {
    standard: {
      title: 'Standard',
      text: 'Two minutes for a clue and two for guessing.',
    },
    relaxed: {
      title: 'Relaxed',
      text: 'No clocks. Compounds, names and acronyms are allowed, and an invalid clue only ends the turn.',
    },
    blitz: {
      title: 'Blitz',
      text: '45 seconds for a clue and 45 for guessing, to fit many rounds into one night.',
    },
    strict: {
      title: 'Strict',
      text: 'A doubtful clue is held for approval, and guessing waits five seconds for a challenge.',
    },
    correspondence: {
      title: 'Correspondence',
      text: 'A day for each move, so nobody has to be online at the same time. A game takes a week or two.',
    },
  },
  format: {
    'round-robin': {
      title: 'Round robin',
      text: 'Every team meets every other team of its group.',
    },
    swiss: {
      title: 'Swiss',
      text: 'Each round pairs teams on similar points. Nobody is knocked out.',
    },
    'single-elimination': {
      title: 'Single elimination',
      text: 'One lost match and a team is out.',
    },
    'double-elimination': {
      title: 'Double elimination',
      text: 'A team is out after its second lost match.',
    },
    mixer: { title: 'Mixer', text: 'People enter alone, and sides are drawn anew each round.' },
  },
  tieBreak: {
    'head-to-head': {
      title: 'Head-to-head',
      text: 'Points from the matches among the level teams, if all of them have met. Forfeits count.',
    },
    buchholz: {
      title: 'Buchholz',
      text: "The sum of the opponents' points. A Swiss bye counts as an opponent on the team's own points.",
    },
    'sonneborn-berger': {
      title: 'Sonneborn-Berger',
      text: 'The points of each beaten opponent, and half those of each opponent drawn with.',
    },
    'game-difference': {
      title: 'Game difference',
      text: 'Games won less games lost.',
    },
    'agent-margin': {
      title: 'Agent margin',
      text: 'In each game the winner gains, and the loser drops, the agents that the loser had left.',
    },
  },
  timeCapRule:
    'When time is called, the running game goes to the team with fewer agents left or, if level, to the team that started with one more. The match goes to the team with more games. A level match is drawn; in a bracket it goes by agent margin, then to the higher seed.',
  versus: '{home} v {away}',
} as const;
