import { type GameView, MODE_INFO, type TurningPoint } from '@tradecraft/contracts';
import { t } from '../../i18n';
import { cardName, nameOf, type Tone } from '../../ui';
import { clueWord, resultHeadline } from '../games/wording';

type Table = Pick<GameView, 'mode' | 'teams'>;

export const isRace = ({ mode }: Table) => MODE_INFO[mode].competitive;

export const cardText = ({ cards }: Pick<GameView, 'cards'>, card: number) =>
  cardName(cards[card]).toUpperCase();

export const clueAt = ({ clues }: GameView, turn?: number) => clues.find((clue) => clue.turn === turn);

export const clueText = (game: GameView, turn?: number) =>
  clueWord(clueAt(game, turn) ?? { word: '' }).toUpperCase();

export const graphTitle = (game: Table) =>
  isRace(game) ? t('analysis.graph.win') : t('analysis.graph.success');

/** "Owls 71%", for whoever is ahead. */
export function chanceText(game: Table, chance: number): string {
  if (!isRace(game)) return t('analysis.graph.together', { chance });
  return chance >= 0.5
    ? t('analysis.graph.team', { team: nameOf(game, 'red'), chance })
    : t('analysis.graph.team', { team: nameOf(game, 'blue'), chance: 1 - chance });
}

/** The colour of whoever gained by it. */
export function toneOf(game: Table, { from, to }: TurningPoint): Tone {
  if (isRace(game)) return to > from ? 'red' : 'blue';
  return to > from ? 'good' : 'neutral';
}

/** Before and after, for the team that it is about. */
export const swingOf = ({ team, from, to }: TurningPoint) =>
  team === 'blue' ? { from: 1 - from, to: 1 - to } : { from, to };

export function swingText(game: GameView, point: TurningPoint): string {
  if (point.kind === 'correction')
    return game.originalResult
      ? t('play.appeal.original', { result: resultHeadline(game, game.originalResult) })
      : '';
  const swing = swingOf(point);
  const rose = swing.to > swing.from;
  if (!isRace(game))
    return rose ? t('analysis.point.successRose', swing) : t('analysis.point.successFell', swing);
  const params = { ...swing, team: nameOf(game, point.team) };
  return rose ? t('analysis.point.rose', params) : t('analysis.point.fell', params);
}

export function pointText(game: GameView, point: TurningPoint): string {
  const { kind, identity = 'bystander' } = point;
  const [team, clue] = [nameOf(game, point.team), clueText(game, point.clue)];
  switch (kind) {
    case 'found':
    case 'stopped': {
      const guesses = clueAt(game, point.clue)?.guesses ?? [];
      const count = guesses.filter(
        (guess) => guess.identity === point.team || guess.identity === 'agent',
      ).length;
      return t(`analysis.point.${kind}`, { clue, count });
    }
    case 'miss': {
      const card = cardText(game, point.card ?? 0);
      return identity === 'assassin' || identity === 'bystander'
        ? t(`analysis.point.${identity}`, { team, card })
        : t('analysis.point.gift', { team, card, other: nameOf(game, identity) });
    }
    case 'timeout':
    case 'cover':
      return t(`analysis.point.${kind}`, { team });
    case 'ruling':
      return t('analysis.point.ruling', { clue });
    case 'sudden-death':
      return t('analysis.point.sudden-death');
    case 'correction':
      if (point.to === 0.5 || !isRace(game)) return t('analysis.point.corrected');
      return point.clue === undefined
        ? t('analysis.point.givenTo', { team })
        : t('analysis.point.reviewed', { team, clue });
  }
}

/** The replay at that move, with the analysis open. */
export const analysisPath = (game: string, move: number) =>
  `/games/${game}/replay?move=${move}&watch=study&tab=analysis`;
