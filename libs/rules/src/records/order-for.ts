import {
  ClueWord,
  MAX_CLUE_LENGTH,
  message,
  MODE_INFO,
  type Message,
  type Move,
  type Result,
  type Team,
} from '@tradecraft/contracts';
import { tidyText } from '@tradecraft/words';
import { SYSTEM, type Actor, type Command } from '../decision';
import { holdsKey, isColour, isPlaying, type Game, type Seat } from '../game';
import { guesses, mayMove } from '../turns/whose-move';
import { SUBSTITUTE } from './stand-ins';

/** A command and its sender, or what is wrong with the move. */
type Order = { actor: Actor; command: Command } | Message;
type MoveOf<Type extends Move['type']> = Extract<Move, { type: Type }>;

const modeName = ({ mode }: Game) => message(`term.mode.${mode}.name`);

const byStaff = (command: Command): Order => ({ actor: SYSTEM, command });

function byTeam(
  game: Game,
  team: Team | null,
  command: Command,
  fits: (seat: Seat) => boolean = () => true,
): Order {
  const seats = game.seats.filter(fits);
  const seat = seats.find((one) => one.team === team) ?? seats.find((one) => one.team === null);
  if (seat) return { actor: { id: seat.person }, command };
  return message('record.noTeamForMove', { mode: modeName(game), team: JSON.stringify(team) });
}

function giveClue(
  game: Game,
  turn: number,
  { team, word, count, targets, hidden }: MoveOf<'give-clue'>,
): Order {
  const { data: tidy = '', error } = hidden ? { data: '', error: undefined } : ClueWord.safeParse(word);
  if (error)
    return tidyText(word) === ''
      ? message('record.emptyClue')
      : message('record.longClue', { most: MAX_CLUE_LENGTH });
  return byTeam(game, team, { type: 'give-clue', turn, word: tidy, count, targets }, holdsKey);
}

function ruleOnClue(
  game: Game,
  turn: number,
  { how, verdict, rule, penalty }: MoveOf<'rule-on-clue'>,
): Order {
  if (!game.case) return message('record.noChallenge');
  if (how === 'deadline') return byStaff({ type: 'expire' });
  if (how === 'protest') return byTeam(game, game.case.team, { type: 'play-on', turn });
  if (how === 'conceded' || how === 'stood-by') {
    const type = how === 'conceded' ? 'concede-clue' : 'stand-by-clue';
    return byTeam(game, game.clues.at(-1)?.team ?? null, { type, turn }, holdsKey);
  }
  const remedy = penalty === 'void' || penalty === 'award' ? penalty : undefined;
  return byStaff({ type: 'rule-on-clue', turn, verdict, rule, remedy });
}

function setResult(game: Game, type: 'adjudicate' | 'correct-result', result: Result, next?: Move): Order {
  const { competitive } = MODE_INFO[game.mode];
  const { winner } = result;
  if (winner !== null && competitive === (winner === 'players'))
    return message('record.cannotWin', { winner, mode: modeName(game) });

  // An appeal that changes the result is written as the correction and then the decision.
  if (type === 'correct-result' && next?.type === 'decide-appeal' && next.outcome !== 'uphold') {
    const amendedTo = winner !== 'players' && isColour(winner) ? winner : undefined;
    return byStaff({ type: 'decide-appeal', outcome: next.outcome, winner: amendedTo });
  }
  return byStaff({ type, result });
}

/** The command that makes a move of a record, in a game whose seats are filled. */
export function orderFor(game: Game, move: Move, next?: Move): Order {
  const turn = game.turn?.number ?? 0;
  switch (move.type) {
    case 'give-clue':
      return giveClue(game, turn, move);
    case 'guess':
      return byTeam(game, move.team, { type: 'guess', turn, card: move.card }, guesses);
    case 'pass':
      return byTeam(game, move.team, { type: 'pass', turn }, guesses);
    case 'timeout':
      return byStaff({ type: 'expire' });
    case 'turn-hourglass': {
      const thinker = game.seats.find((seat) => isPlaying(game) && mayMove(game, seat));
      return { actor: { id: thinker?.person ?? null }, command: { type: 'turn-hourglass', turn } };
    }
    case 'challenge-clue': {
      const command = { type: move.type, turn, rule: move.rule };
      return move.team === null ? byStaff(command) : byTeam(game, move.team, command);
    }
    case 'rule-on-clue':
      return ruleOnClue(game, turn, move);
    case 'cover-agent':
      return byTeam(game, move.team, { type: move.type, turn, card: move.card }, holdsKey);
    case 'decline-cover':
      return byTeam(game, move.team, { type: move.type, turn }, holdsKey);
    case 'resign':
      return byTeam(game, move.team, { type: 'resign' });
    case 'pause':
      if (move.reason === 'moderator') return byStaff({ type: 'pause' });
      return move.team && MODE_INFO[game.mode].teams.includes(move.team)
        ? byStaff({ type: 'pause-for-absence', team: move.team })
        : message('record.absenceNeedsTeam');
    case 'resume':
      return byStaff({ type: 'resume' });
    case 'add-time':
      return move.reason === 'outage'
        ? byStaff({ type: 'credit-outage', milliseconds: Math.round(move.seconds * 1000) })
        : byStaff({ type: 'add-time', seconds: Math.round(move.seconds) });
    case 'substitute': {
      const out = game.seats.find(({ team }) => team === move.team)?.person;
      return out ? byStaff({ type: 'substitute', out, in: SUBSTITUTE }) : message('record.noSuchTeam');
    }
    case 'adjudicate':
    case 'correct-result':
      return setResult(game, move.type, move.result, next);
    case 'review-clue':
      return byStaff({ type: move.type, clue: move.clue, verdict: move.verdict, rule: move.rule });
    case 'file-appeal':
      return byTeam(game, move.team, { type: 'file-appeal', note: '' });
    case 'decide-appeal':
      return move.outcome === 'uphold'
        ? byStaff({ type: 'decide-appeal', outcome: move.outcome })
        : message('record.appealNeedsCorrection');
  }
}
