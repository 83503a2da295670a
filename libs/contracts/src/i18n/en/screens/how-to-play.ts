export const howToPlay = {
  challenges: {
    step: {
      challenge: {
        title: 'Challenge',
        text: 'The other team names the rule that was broken. They can do so until the next clue is given.',
      },
      stop: {
        title: 'Play stops',
        text: 'The clocks wait. Cards that were revealed stay revealed.',
      },
      ruling: {
        title: 'A ruling',
        text: 'The spymaster can concede, or a moderator decides. If nobody does in time, play goes on, and a league reviews the clue after the game.',
      },
    },
    invalid: 'If it is invalid',
    invalidText: 'The turn ends at once, and the other spymaster may cover one of their own agents for free.',
    valid: 'If it is valid',
    validText: 'Play goes on. A team that has lost two challenges can make no more in that game.',
    variants:
      'These are the standard rules, and a league can choose milder ones. In Duet and co-op you call your own fouls: one costs a turn in Duet, and ends the turn in co-op. A finished game never reopens, but in a league its result can be appealed.',
    title: 'Challenging a clue',
    lead: 'The built-in referee stops plainly invalid clues before they are given. People decide the rest.',
  },
  quiz: {
    case: {
      form: {
        clue: 'Mice',
        card: 'Mouse',
        why: 'It is a form of a word on the table.',
      },
      synonym: {
        clue: 'Rodent',
        card: 'Mouse',
        why: 'A word of the same meaning is what the game is about.',
      },
      part: {
        clue: 'Rain',
        card: 'Rainbow',
        why: 'It is one half of a compound on the table.',
      },
      chance: {
        clue: 'Car',
        card: 'Carpet',
        why: 'The letters match by chance: a carpet is no kind of car.',
      },
      translation: {
        clue: 'Luna',
        card: 'Moon',
        why: 'It is the same word in another language.',
      },
      loanword: {
        clue: 'Sushi',
        card: 'Fish',
        why: 'English has borrowed this word, so it counts as English.',
      },
    },
    pair: '{clue} for {card}',
    allRules: 'All {count, number} rules for clues',
    allowances:
      'A table can agree to allow spaced compounds, full names, acronyms, sound-alikes or rhymes. Unsure? A spymaster can ask the other spymaster in private first, and a clue that they allow is valid.',
    title: 'Is that clue allowed?',
    lead: 'A clue is one word, and it is about meaning. It may not be an uncovered word, or a form or part of one. Decide whether each of these is valid, then open it to see the answer.',
    tryAClue: 'Try a clue of your own',
    precedents: 'Read past rulings',
  },
  example: {
    words:
      'Anchor Piano Fox Wave Ladder Crown Salt Mirror Torch Comet Button Reef Glove Tower Needle Honey Shark Bridge Paper Drum Ghost Lemon Train Moon Key',
    easyWords: 'Cat Ball Sun Cake Boat Tree Shoe Frog Bed Star Milk Kite Duck Hat Rain Bus',
  },
  firstTurn: {
    step: {
      words: {
        title: 'Twenty-five words',
        text: 'Some hide red agents, and some blue. The first team to find all its own wins. Operatives see only this.',
      },
      key: {
        title: 'Spymasters see the key',
        text: 'One player on each team knows what every card hides, but may say just one word and one number a turn.',
      },
      clue: {
        title: 'Red gives a clue',
        text: 'ANCHOR, WAVE and REEF are all red, so the spymaster says OCEAN 3. Spot the risk? SHARK is the assassin.',
      },
      guess: {
        title: 'Operatives guess',
        text: 'One card at a time. WAVE and ANCHOR are theirs, so they go on. They may make one guess more than the number.',
      },
      miss: {
        title: 'A miss ends the turn',
        text: 'SALT is a bystander, so now it is Blue’s turn. After one guess, a team that is unsure can always stop.',
      },
      assassin: {
        title: 'Never the assassin',
        text: 'Had they picked SHARK, Red would have lost on the spot. A good clue leads away from it. That is the whole game.',
      },
    },
    progress: 'Step {step, number} of {steps, number}',
    spymasterView: 'A spymaster’s view',
    operativeView: 'An operative’s view',
    clue: 'OCEAN 3',
    board: 'An example board',
    back: 'Back',
    restart: 'From the start',
    next: 'Next',
  },
  title: 'How to play',
  lead: 'Say one word, and make your team think of three.',
  modes: {
    title: 'Six ways to play',
    key: {
      duetA: 'Side A’s key',
      duetB: 'Side B’s key',
    },
    board: '{mode} board',
    play: 'Play {mode}',
    whoseKey: 'Whose key',
  },
  /** Each line of `rules` is an item of a list. */
  mode: {
    classic: {
      caption: 'Red starts here, so it has one agent more.',
      rules: `Each team has one spymaster and any number of operatives.
The team that starts has 9 agents and the other 8. There are 7 bystanders and 1 assassin.
Guess at least once, and at most one more time than the clue’s number. With 0 (“none of ours”) or unlimited, there is no cap.
A bystander or the other team’s agent ends your turn. The assassin ends your game.
A team wins when its last agent is covered, whoever covered it.`,
    },
    'co-op': {
      caption: 'After two turns: four agents found, and two covered for the opponent.',
      rules: `Everyone is on the red team, with one spymaster. You go first.
After each of your turns, the blue opponent finds one agent. Your spymaster picks which, so clear away a card that spoils a good clue.
You lose on the assassin, or when the last blue agent is covered.
If you win, your score is the number of blue agents left. Eight is perfect.`,
    },
    'shared-guesser': {
      caption: 'The guesser’s view, after a turn for each spymaster.',
      rules: `Two spymasters are rivals, and see the same key.
The third player guesses for both in turn, and tries equally hard for each.
The rest is classic. The spymaster whose agents are all found first wins.`,
    },
    pictures: {
      caption: 'Use a card’s magnifier for a closer look.',
      rules: `Twenty pictures take the place of words: 8 agents for the team that starts, 7 for the other, 4 bystanders and 1 assassin.
Each picture holds two or three things, so it can answer to many clues.
No word is on the table, so you may simply name something that you see.`,
    },
    family: {
      caption: 'A smaller board, with nothing to be afraid of.',
      rules: `Sixteen easy words: 6 agents for the team that starts, 5 for the other, and 5 bystanders.
There is no assassin, so one wrong guess never ends the game.
Turns are classic. It suits young readers, and a first game.`,
    },
    duet: {
      caption: 'Compare the keys: BRIDGE is an assassin on one, and an agent on the other.',
      rules: `Two sides play together to find 15 agents in 9 turns, or 10 or 11 for an easier game.
Each side has its own key, with 9 agents and 3 assassins. Three agents are on both keys.
Take turns to give clues. Only the giver’s key judges a guess, and you may go on for as long as you are right.
A bystander ends the turn, and is marked for your side only: it may still be an agent the other way. An assassin loses the game.
Once all the agents on one key are found, the other side gives the remaining clues.
Out of turns? In sudden death there are no more clues. Either side may guess, and any miss loses.
A win scores the turns that you have left.`,
    },
  },
} as const;
