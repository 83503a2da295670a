import type { GameView, Place } from '@tradecraft/contracts';
import { Bot } from 'lucide-react';
import { sendCommand } from '../../api';
import { t } from '../../i18n';
import { Button, useAction } from '../../ui';
import { CommandButton } from '../games/command-button';
import { emptyPlaces, hasRoom, seatsAt, useIsHost } from '../games/seats';
import { placeName } from '../games/wording';

/** Bots read English words, and it is the host who seats them. */
function useMayAddBots(game: GameView): boolean {
  const { mode, pack, cards } = game;
  const isHost = useIsHost(game);
  const isReadable =
    mode !== 'pictures' && pack.language.split('-')[0] === 'en' && !cards.some((card) => card.description);
  return isReadable && isHost;
}

export async function fillWithBots(game: GameView): Promise<void> {
  for (const place of emptyPlaces(game)) await sendCommand(game.id, { type: 'add-bot', ...place });
}

export function AddBot({ game, place }: { game: GameView; place: Place }) {
  const mayAdd = useMayAddBots(game);
  const seats = seatsAt(game, place);
  // Once play has begun, it is only offered for a seat that somebody has left.
  const isWanted = game.status === 'lobby' ? !seats.some(({ bot }) => bot) : seats.length === 0;
  if (!mayAdd || !isWanted || place.role === 'moderator' || !hasRoom(game, place)) return null;
  return (
    <CommandButton
      game={game}
      order={{ type: 'add-bot', ...place }}
      size="small"
      icon={<Bot />}
      aria-label={t('bots.addAs', { place: placeName(game, place) })}
    >
      {t('bots.add')}
    </CommandButton>
  );
}

export function FillWithBots({ game }: { game: GameView }) {
  const mayAdd = useMayAddBots(game);
  const { run, busy } = useAction(() => fillWithBots(game));
  if (!mayAdd || emptyPlaces(game).length === 0) return null;
  return (
    <Button icon={<Bot />} busy={busy} onClick={() => run()}>
      {t('bots.fill')}
    </Button>
  );
}
