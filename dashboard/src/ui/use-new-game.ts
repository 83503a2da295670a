'use client';
import { type GameView, type NewGame, usualPack } from '@tradecraft/contracts';
import { useRouter } from 'next/navigation';
import { request } from '../api';
import { language } from '../i18n';
import { requirePerson } from './name-prompt';
import { useAction } from './toast';

/** Makes a game, sets it up and opens it. Unlike one that a program makes, it is unlisted until its host chooses. */
export function useNewGame(setUp?: (game: GameView) => Promise<unknown>) {
  const router = useRouter();
  return useAction(async (wanted: Pick<NewGame, 'mode' | 'pack' | 'rules'>) => {
    if (!(await requirePerson())) return;
    const pack = usualPack(wanted.mode, language);
    const game = await request('POST /games', { body: { pack, ...wanted, listed: false } });
    await setUp?.(game);
    router.push(`/games/${game.id}`);
  });
}
