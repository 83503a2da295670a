import type { Mode } from '@tradecraft/contracts';

export const MODE_TEXTS: Record<Mode, { caption: string; rules: string[] }> = {
  classic: {
    caption: 'Red starts here, so it has one agent more.',
    rules: [
      'Each team has one spymaster and any number of operatives.',
      'The team that starts has 9 agents and the other 8. There are 7 bystanders and 1 assassin.',
      'Guess at least once, and at most one more time than the clue’s number. With 0 (“none of ours”) or unlimited, there is no cap.',
      'A bystander or the other team’s agent ends your turn. The assassin ends your game.',
      'A team wins when its last agent is covered, whoever covered it.',
    ],
  },
  'co-op': {
    caption: 'After two turns: four agents found, and two covered for the opponent.',
    rules: [
      'Everyone is on the red team, with one spymaster. You go first.',
      'After each of your turns, the blue opponent finds one agent. Your spymaster picks which, so clear away a card that spoils a good clue.',
      'You lose on the assassin, or when the last blue agent is covered.',
      'If you win, your score is the number of blue agents left. Eight is perfect.',
    ],
  },
  'shared-guesser': {
    caption: 'The guesser’s view, after a turn for each spymaster.',
    rules: [
      'Two spymasters are rivals, and see the same key.',
      'The third player guesses for both in turn, and tries equally hard for each.',
      'The rest is classic. The spymaster whose agents are all found first wins.',
    ],
  },
  pictures: {
    caption: 'Use a card’s magnifier for a closer look.',
    rules: [
      'Twenty pictures take the place of words: 8 agents for the team that starts, 7 for the other, 4 bystanders and 1 assassin.',
      'Each picture holds two or three things, so it can answer to many clues.',
      'No word is on the table, so you may simply name something that you see.',
    ],
  },
  family: {
    caption: 'A smaller board, with nothing to be afraid of.',
    rules: [
      'Sixteen easy words: 6 agents for the team that starts, 5 for the other, and 5 bystanders.',
      'There is no assassin, so one wrong guess never ends the game.',
      'Turns are classic. It suits young readers, and a first game.',
    ],
  },
  duet: {
    caption: 'Compare the keys: BRIDGE is an assassin on one, and an agent on the other.',
    rules: [
      'Two sides play together to find 15 agents in 9 turns, or 10 or 11 for an easier game.',
      'Each side has its own key, with 9 agents and 3 assassins. Three agents are on both keys.',
      'Take turns to give clues. Only the giver’s key judges a guess, and you may go on for as long as you are right.',
      'A bystander ends the turn, and is marked for your side only: it may still be an agent the other way. An assassin loses the game.',
      'Once all the agents on one key are found, the other side gives the remaining clues.',
      'Out of turns? In sudden death there are no more clues. Either side may guess, and any miss loses.',
      'A win scores the turns that you have left.',
    ],
  },
};
