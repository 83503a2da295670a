import type { GameView } from '@tradecraft/contracts';
import { useEffect, useRef, useState } from 'react';
import { ApiError, reload, serverNow, useRoute } from '../../api';

const ASK_AGAIN_MS = { least: 700, perGameAhead: 200, most: 5000, tooEarly: 2000 };

/** When everyone has seen the end. Until then the server analyses a game for nobody, its players included. */
export function opensAt({ endedAt, imported, rules, cards }: GameView): number | undefined {
  if (endedAt === undefined || cards.length === 0) return undefined;
  const delay = imported ? 0 : rules.spectatorDelaySeconds * 1000;
  return delay && endedAt + delay;
}

/** The game's address, from that moment on. */
export function useOpened(game: GameView) {
  const at = opensAt(game);
  const [now, setNow] = useState(serverNow);
  useEffect(() => {
    if (!at) return;
    const timer = setTimeout(() => setNow(at), at - serverNow());
    return () => clearTimeout(timer);
  }, [at]);
  return at !== undefined && at <= now ? { params: { id: game.id } } : null;
}

/** A phone's clock can be a little ahead of the server's. */
const ifTooEarly = (error: unknown) =>
  error instanceof ApiError && error.code === 'not-finished' && ASK_AGAIN_MS.tooEarly;

/** A review or an appeal after the end adds to the story, and can change whom it explains. */
function useAfterword(route: 'GET /games/:id/story' | 'GET /games/:id/analysis', { id, version }: GameView) {
  const told = useRef(version);
  useEffect(() => {
    if (told.current !== version) void reload(route, { params: { id } });
    told.current = version;
  }, [route, id, version]);
}

export function useStory(game: GameView) {
  useAfterword('GET /games/:id/story', game);
  return useRoute('GET /games/:id/story', useOpened(game), undefined, {
    refetchInterval: ({ state }) => ifTooEarly(state.error),
  });
}

export function useAnalysis(game: GameView) {
  useAfterword('GET /games/:id/analysis', game);
  const { least, perGameAhead, most } = ASK_AGAIN_MS;
  return useRoute('GET /games/:id/analysis', useOpened(game), undefined, {
    refetchInterval: ({ state: { data, error } }) =>
      data?.waiting ? Math.min(most, least + data.waiting.ahead * perGameAhead) : ifTooEarly(error),
  });
}

export type AnalysisQuery = ReturnType<typeof useAnalysis>;
