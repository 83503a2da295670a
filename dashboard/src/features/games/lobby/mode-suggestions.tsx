import { type GameView, MODE_INFO, MODES } from '@tradecraft/contracts';
import { t } from '../../../i18n';
import { Notice } from '../../../ui';
import { CommandButton } from '../command-button';
import { modeChange } from './mode-change';

/** When too few people have come for the chosen mode, offers those that they can play. */
export function ModeSuggestions({ game, spectators }: { game: GameView; spectators: number }) {
  const people = game.seats.filter(({ role }) => role !== 'moderator').length + spectators;
  const fitting = MODES.filter((mode) => MODE_INFO[mode].places.length <= people);
  if (game.preset || fitting.length === 0 || fitting.includes(game.mode)) return null;
  return (
    <Notice
      actions={fitting.map((mode) => (
        <CommandButton
          key={mode}
          game={game}
          order={{ type: 'change-settings', ...modeChange(game, mode) }}
          size="small"
          title={t(`term.mode.${mode}.summary`)}
        >
          {t(`term.mode.${mode}.name`)}
        </CommandButton>
      ))}
    >
      {t('lobby.suggestions', { count: people })}
    </Notice>
  );
}
