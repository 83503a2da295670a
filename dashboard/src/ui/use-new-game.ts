'use client';
import type { GameView, NewGame } from '@tradecraft/contracts';
import { useRouter } from 'next/navigation';
import { request } from '../api';
import { requirePerson } from './name-prompt';
import { useAction } from './toast';

/** Makes a game, sets it up and opens it. Unlike one that a program makes, it is unlisted until its host chooses. */
export function useNewGame(setUp?: (game: GameView) => Promise<unknown>) {
  const router = useRouter();
  return useAction(async (wanted: Pick<NewGame, 'mode' | 'pack'>) => {
    if (!(await requirePerson())) return;
    const game = await request('POST /games', { body: { ...wanted, listed: false } });
    await setUp?.(game);
    router.push(`/games/${game.id}`);
  });
}
