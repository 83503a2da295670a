import { type GameView, type ReplayStep, type Team } from '@tradecraft/contracts';
import { t } from '../../i18n';
import { cardName, durationInWords, type Emblem, nameOf } from '../../ui';
import { clueWord, countText, resultHeadline, reviewText, rulingText } from '../games/wording';
import { identityMet } from './rounds';

export interface MoveText {
  text: string;
  emblem?: Parameters<typeof Emblem>[0]['of'];
}

const nameAt = (view: GameView, card: number) => cardName(view.cards[card]).toUpperCase();

export function moveText(step: ReplayStep): MoveText {
  const { move, view } = step;
  if (!move) return { text: t('replay.move.deal') };
  const who = (team: Team | null | undefined, otherwise = t('replay.move.table')) =>
    team ? nameOf(view, team) : otherwise;

  switch (move.type) {
    case 'give-clue':
      return { text: `${clueWord(move).toUpperCase()} ${countText(move.count)}`, emblem: move.team };
    case 'guess': {
      const identity = identityMet(step, move.card);
      return { text: t('replay.move.guess', { card: nameAt(view, move.card), identity }), emblem: identity };
    }
    case 'cover-agent':
      return {
        text: t('replay.move.cover', { team: who(move.team), card: nameAt(view, move.card) }),
        emblem: view.cards[move.card]?.identity,
      };
    case 'pass':
      return { text: t('replay.move.pass', { team: who(move.team) }) };
    case 'timeout':
      return { text: t('replay.move.timeout', { team: who(move.team) }) };
    case 'turn-hourglass':
      return { text: t('replay.move.hourglass') };
    case 'challenge-clue':
      return {
        text: t('replay.move.challenge', {
          team: who(move.team, t('replay.move.moderator')),
          rule: t(`term.clueRule.${move.rule}.title`),
        }),
      };
    case 'rule-on-clue':
      return { text: rulingText(move, view.clues.at(-1)) };
    case 'review-clue':
      return { text: reviewText(move, view.clues.find(({ turn }) => turn === move.clue) ?? { word: '' }) };
    case 'decline-cover':
      return { text: t('replay.move.declineCover', { team: who(move.team) }) };
    case 'resign':
      return { text: t('replay.move.resign', { team: who(move.team) }) };
    case 'pause':
      return {
        text:
          move.reason === 'absence'
            ? t('replay.move.absence', { team: who(move.team) })
            : t('replay.move.pause'),
      };
    case 'resume':
      return { text: t('replay.move.resume') };
    case 'add-time':
      return {
        text: t('replay.move.addTime', { time: durationInWords(move.seconds * 1000), reason: move.reason }),
      };
    case 'substitute':
      return { text: t('replay.move.substitute', { team: who(move.team) }) };
    case 'adjudicate':
      return { text: t('replay.move.adjudicate', { result: resultHeadline(view, move.result) }) };
    case 'file-appeal':
      return { text: t('replay.move.appeal', { team: who(move.team, t('replay.move.player')) }) };
    case 'decide-appeal':
      return { text: t('replay.move.decideAppeal', { outcome: move.outcome }) };
    case 'correct-result':
      return { text: t('replay.move.correct', { result: resultHeadline(view, move.result) }) };
  }
}
