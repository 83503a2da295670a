import {
  type CardView,
  type ClueView,
  type GameView,
  type Identity,
  type Overlay,
  type SeatView,
  type TurnView,
} from '@tradecraft/contracts';
import { listOf, t } from '../../../i18n';
import { cardName, nameOf, type Tone } from '../../../ui';
import { isToAct } from '../seats';
import { clueWord, resultHeadline, resultReason, rulingText } from '../wording';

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

function suddenDeathLabel(lastSide: string | null, mine: boolean) {
  if (mine) return t('disputes.suddenDeath.yours');
  return lastSide ? t('disputes.suddenDeath.theirs', { team: lastSide }) : t('play.status.suddenDeath');
}

/** A turn that the clock ended is named until the next clue is given. */
function afterTimeout(game: TableState, turn: TurnView, situation: Situation): Situation {
  const lost = game.timeouts?.findLast(({ phase }) => phase !== 'cover');
  if (!lost?.team || situation.clue || turn.number > lost.turn + 1 || turn.phase === 'sudden-death')
    return situation;
  if (game.clues.some((clue) => clue.turn > lost.turn)) return situation;
  const label = t('disputes.timeout.band', { team: nameOf(game, lost.team) });
  return { ...situation, label };
}

function turnSituation(game: TableState, turn: TurnView, seat?: SeatView): Situation {
  const mine = isToAct(game, seat);
  const team = turn.team ? nameOf(game, turn.team) : t('play.status.bothSides');
  const base = { tone: turn.team ?? 'brass', deadline: turn.deadline } as const;
  const label = mine ? t('play.status.yourTurn', { team }) : t('play.status.toPlay', { team });
  const yourGuess = seat?.team ? t('play.status.yourGuess') : t('play.status.yourGuessFor', { team });
  const guesser = mine ? yourGuess : team;
  const clue = game.clues.at(-1);
  // An imported game has no seats at all.
  const isVacant = turn.actors.length === 0 && game.seats.length > 0;

  switch (turn.phase) {
    case 'clue':
      return {
        ...base,
        label,
        headline: mine
          ? t('play.status.giveClue')
          : isVacant
            ? t('play.status.nobodyToGiveClue', { team })
            : t('play.status.waitingForClue', { who: actorNames(game, turn, team) }),
      };
    case 'guess':
      return {
        ...base,
        label:
          turn.guessesLeft === null
            ? t('play.status.unlimitedGuesses', { who: guesser })
            : t('play.status.guessesLeft', { who: guesser, count: turn.guessesLeft }),
        headline: '',
        clue,
      };
    case 'cover': {
      const owner = nameOf(game, turn.cover?.identity ?? 'agent');
      const names = { who: actorNames(game, turn, team), team: owner };
      const theirs = turn.cover?.optional ? t('play.status.mayCover', names) : t('play.status.covers', names);
      return {
        ...base,
        label: turn.cover?.optional
          ? t('play.status.penalty', { turn: label })
          : t('play.status.opponentsMove'),
        headline: mine ? t('play.status.cover', { team: owner }) : theirs,
      };
    }
    case 'sudden-death':
      return {
        ...base,
        tone: 'assassin',
        label: suddenDeathLabel(turn.team && team, mine),
        headline: t('play.status.suddenDeathRule'),
      };
    case 'ruling': {
      const rule = game.case && t(`term.clueRule.${game.case.rule}.title`);
      return {
        tone: 'brass',
        label: rule ? t('play.status.reviewOfRule', { rule }) : t('play.status.review'),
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
    const absent = pause.team
      ? t('play.status.waitingForTeam', { team: nameOf(game, pause.team) })
      : t('play.status.waitingForPlayer');
    const headline = pause.reason === 'absence' ? absent : t('play.status.stopped');
    return { tone: 'brass', label: t('play.status.paused'), headline, deadline: pause.deadline };
  }
  return turn
    ? afterTimeout(game, turn, turnSituation(game, turn, seat))
    : { tone: 'neutral', label: t('play.status.lobby'), headline: t('play.status.notStarted') };
}

function sentence({ label, headline, clue }: Situation) {
  return clue
    ? t('play.spoken.clue', {
        clue: clueWord(clue),
        count: clue.count === 'unlimited' ? t('play.spoken.unlimited') : clue.count,
        label,
      })
    : t('play.spoken.state', { headline, label });
}

/** What a screen reader says when the view changes. Empty when nothing of the play has. */
export function announcement(before: GameView, after: GameView, seat?: SeatView): string {
  const revealed = (card: CardView, identity: Identity) =>
    t('play.spoken.revealed', { card: cardName(card), identity, team: nameOf(after, identity) });
  const reveals = after.cards.flatMap((card, index) => {
    const earlier = before.cards[index];
    if ((card.marks?.length ?? 0) > (earlier?.marks?.length ?? 0)) return revealed(card, 'bystander');
    return card.revealed && !earlier?.revealed && card.identity ? revealed(card, card.identity) : [];
  });
  const rulings = after.clues.flatMap(({ ruling, word }, index) =>
    ruling && !before.clues[index]?.ruling ? rulingText(ruling, { word }) : [],
  );
  const now = sentence(situationOf(after, seat));
  return [...reveals, ...rulings, ...(now === sentence(situationOf(before, seat)) ? [] : [now])].join(' ');
}
