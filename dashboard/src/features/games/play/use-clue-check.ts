import type { GameView, Judgement } from '@tradecraft/contracts';
import { useQuery } from '@tanstack/react-query';
import { request } from '../../../api';
import { useSettled } from '../../../ui';

/** The referee's private verdict on what is typed, once the typing pauses. */
export function useClueCheck(game: GameView, word: string): Judgement | undefined {
  const settled = useSettled(word);
  const { data } = useQuery({
    queryKey: ['clue-check', game.id, game.version, settled],
    queryFn: () =>
      request('POST /games/:id/clue-checks', { params: { id: game.id }, body: { word: settled } }),
    enabled: settled !== '' && game.rules.referee !== 'off',
    retry: false,
    gcTime: 0,
  });
  return settled === word ? data : undefined;
}
