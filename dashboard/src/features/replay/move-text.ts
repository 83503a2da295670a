import {
  CLUE_RULE_TEXTS,
  type GameView,
  type Identity,
  type ReplayStep,
  type Team,
} from '@tradecraft/contracts';
import { cardName, type Emblem, identityLabel, plural } from '../../ui';
import { clueWord, countText, resultHeadline, rulingText } from '../games/wording';
import { identityMet } from './rounds';

export interface MoveText {
  text: string;
  emblem?: Parameters<typeof Emblem>[0]['of'];
}

const nameAt = (view: GameView, card: number) => cardName(view.cards[card]).toUpperCase();

/** A move names its team by colour: the list stays one line a move, however long the teams' names are. */
const IDENTITIES: Record<Identity, string> = {
  red: 'a red agent',
  blue: 'a blue agent',
  agent: 'an agent',
  bystander: 'a bystander',
  assassin: 'the assassin',
};

const APPEAL_OUTCOMES = { uphold: 'upheld', amend: 'amended', void: 'voided' };

export function moveText(step: ReplayStep): MoveText {
  const { move, view } = step;
  if (!move) return { text: 'The deal' };
  const who = (team: Team | null | undefined, otherwise = 'The table') =>
    team ? identityLabel(team) : otherwise;

  switch (move.type) {
    case 'give-clue':
      return { text: `${clueWord(move).toUpperCase()} ${countText(move.count)}`, emblem: move.team };
    case 'guess': {
      const identity = identityMet(step, move.card);
      return { text: `${nameAt(view, move.card)}: ${IDENTITIES[identity]}`, emblem: identity };
    }
    case 'cover-agent':
      return {
        text: `${who(move.team)} covers ${nameAt(view, move.card)}`,
        emblem: view.cards[move.card]?.identity,
      };
    case 'pass':
      return { text: `${who(move.team)} ends the turn` };
    case 'timeout':
      return { text: `${who(move.team)} runs out of time` };
    case 'turn-hourglass':
      return { text: 'The hourglass is turned' };
    case 'challenge-clue':
      return {
        text: `${who(move.team, 'The moderator')} challenges: ${CLUE_RULE_TEXTS[move.rule].title.toLowerCase()}`,
      };
    case 'rule-on-clue':
      return { text: rulingText(move) };
    case 'decline-cover':
      return { text: `${who(move.team)} declines to cover` };
    case 'resign':
      return { text: `${who(move.team)} resigns` };
    case 'pause':
      return {
        text:
          move.reason === 'absence' ? `Paused for ${who(move.team)} to reconnect` : 'Paused by a moderator',
      };
    case 'resume':
      return { text: 'Play goes on' };
    case 'add-time':
      return {
        text: `${plural(Math.round(move.seconds), 'second')} added${move.reason === 'outage' ? ' after an outage' : ''}`,
      };
    case 'substitute':
      return { text: `${who(move.team)} gets a substitute` };
    case 'adjudicate':
      return { text: `Decided by staff: ${resultHeadline(view, move.result)}` };
    case 'file-appeal':
      return { text: `${who(move.team, 'A player')} appeals` };
    case 'decide-appeal':
      return { text: `On appeal, the result is ${APPEAL_OUTCOMES[move.outcome]}` };
    case 'correct-result':
      return { text: `Corrected: ${resultHeadline(view, move.result)}` };
  }
}
