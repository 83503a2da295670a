import { type GameView, MODE_INFO } from '@tradecraft/contracts';
import { identityLabel } from '../../ui';
import { lineUpText, teamsText } from '../games/wording';

/** The teams if they have names of their own, or else the players. */
export function gameTitle(game: Pick<GameView, 'mode' | 'teams' | 'seats'>): string {
  if (game.teams.some(({ id, name }) => name !== identityLabel(id))) return teamsText(game);
  return lineUpText(game) || `${MODE_INFO[game.mode].name} game`;
}
