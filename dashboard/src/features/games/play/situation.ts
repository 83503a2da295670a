import {
  CLUE_RULE_TEXTS,
  type ClueView,
  type GameView,
  type Overlay,
  type SeatView,
  type TurnView,
} from '@tradecraft/contracts';
import { cardName, isolated, listOf, nameOf, type Tone } from '../../../ui';
import { isToAct } from '../seats';
import {
  clueWord,
  guessesLeftText,
  identityText,
  resultHeadline,
  resultReason,
  rulingText,
} from '../wording';

/** As much of a game as an overlay is told. */
export type TableState = Omit<Overlay, 'now'>;

/** Where a game stands, as one seat should hear it. */
export interface Situation {
  tone: Tone;
  /** Whose turn it is. */
  label: string;
  /** What is to be done, or the clue in play. */
  headline: string;
  clue?: ClueView;
  deadline?: number | null;
}

function actorNames(game: TableState, turn: TurnView, fallback: string) {
  const names = game.seats.filter(({ person }) => turn.actors.includes(person)).map(({ name }) => name);
  return names.length > 0 && names.length < 3 ? listOf(names) : fallback;
}

function turnSituation(game: TableState, turn: TurnView, seat?: SeatView): Situation {
  const mine = isToAct(game, seat);
  const team = turn.team ? isolated(nameOf(game, turn.team)) : 'Both sides';
  const base = { tone: turn.team ?? 'brass', deadline: turn.deadline } as const;
  const label = mine ? `Your turn · ${team}` : `${team} to play`;
  const yourGuess = seat?.team ? 'Your guess' : `Your guess for ${team}`;
  const clue = game.clues.at(-1);

  switch (turn.phase) {
    case 'clue':
      return {
        ...base,
        label,
        headline: mine ? 'Give a clue' : `Waiting for a clue from ${actorNames(game, turn, team)}`,
      };
    case 'guess':
      return {
        ...base,
        label: `${mine ? yourGuess : team} · ${guessesLeftText(turn.guessesLeft)}`,
        headline: '',
        clue,
      };
    case 'cover': {
      const agent = identityText(game, turn.cover?.identity ?? 'agent');
      const who = mine
        ? 'Cover'
        : `${actorNames(game, turn, team)} ${turn.cover?.optional ? 'may cover' : 'covers'}`;
      return {
        ...base,
        label: turn.cover?.optional ? `Penalty · ${label}` : "The opponent's move",
        headline: `${who} ${agent}`,
      };
    }
    case 'sudden-death':
      return { ...base, tone: 'assassin', label: 'Sudden death', headline: 'No more clues. Any miss loses.' };
    case 'ruling': {
      const rule = game.case ? ` · ${CLUE_RULE_TEXTS[game.case.rule].title}` : '';
      return {
        tone: 'brass',
        label: `Under review${rule}`,
        headline: '',
        clue,
        deadline: game.case?.deadline,
      };
    }
  }
}

export function situationOf(game: TableState, seat?: SeatView): Situation {
  const { result, pause, turn } = game;
  if (result) {
    const tone = result.winner === 'players' ? 'good' : (result.winner ?? 'neutral');
    return { tone, label: resultReason(result), headline: resultHeadline(game, result) };
  }
  if (pause) {
    const headline =
      pause.reason === 'absence'
        ? `Waiting for ${pause.team ? nameOf(game, pause.team) : 'a player'} to reconnect`
        : 'A moderator has stopped play';
    return { tone: 'brass', label: 'Paused', headline, deadline: pause.deadline };
  }
  return turn
    ? turnSituation(game, turn, seat)
    : { tone: 'neutral', label: 'Lobby', headline: 'The game has not started' };
}

function sentence({ label, headline, clue }: Situation) {
  return `${clue ? `Clue: ${clueWord(clue)}, ${clue.count}` : headline}. ${label}.`;
}

/** What a screen reader says when the view changes. Empty when nothing of the play has. */
export function announcement(before: GameView, after: GameView, seat?: SeatView): string {
  const reveals = after.cards.flatMap((card, index) => {
    const earlier = before.cards[index];
    if ((card.marks?.length ?? 0) > (earlier?.marks?.length ?? 0))
      return `${cardName(card)} was a bystander.`;
    return card.revealed && !earlier?.revealed && card.identity
      ? `${cardName(card)} was ${identityText(after, card.identity)}.`
      : [];
  });
  const rulings = after.clues.flatMap(({ ruling }, index) =>
    ruling && !before.clues[index]?.ruling ? rulingText(ruling) : [],
  );
  const now = sentence(situationOf(after, seat));
  return [...reveals, ...rulings, ...(now === sentence(situationOf(before, seat)) ? [] : [now])].join(' ');
}
