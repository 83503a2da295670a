import { type GameView } from '@tradecraft/contracts';
import { t } from '../../i18n';
import { lineUpText, teamsText } from '../games/wording';

/** The teams if they have names of their own, or else the players. */
export function gameTitle(game: Pick<GameView, 'mode' | 'teams' | 'seats'>): string {
  if (game.teams.some(({ nameMessage }) => !nameMessage)) return teamsText(game);
  return lineUpText(game) || t('games.ofMode', { mode: t(`term.mode.${game.mode}.name`) });
}
