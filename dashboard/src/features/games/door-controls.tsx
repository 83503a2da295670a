import type { GameView } from '@tradecraft/contracts';
import { t } from '../../i18n';
import { Row, Switch } from '../../ui';
import { CommandButton } from './command-button';
import { useIsHost } from './seats';
import { useCommand } from './use-command';

/** The host's say in who can find the game, and which link gives a seat. */
export function DoorControls({ game }: { game: GameView }) {
  const { run } = useCommand(game);
  if (!useIsHost(game) || game.status === 'finished') return null;
  const isDelayed = game.rules.spectatorDelaySeconds > 0;
  return (
    <>
      <Switch
        label={t('games.door.listed')}
        hint={isDelayed ? t('games.door.delayedHint') : t('games.door.listedHint')}
        checked={!isDelayed && (game.door?.listed ?? true)}
        disabled={isDelayed}
        onChange={(listed) => run({ type: 'set-listed', listed })}
      />
      <Row>
        <CommandButton
          game={game}
          order={{ type: 'renew-invitation' }}
          warning={{
            title: t('games.door.renewTitle'),
            body: t('games.door.renewWarning'),
            action: t('games.door.renewAction'),
          }}
          size="small"
        >
          {t('games.door.renew')}
        </CommandButton>
      </Row>
    </>
  );
}
