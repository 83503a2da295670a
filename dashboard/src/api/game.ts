'use client';
import type { Attendance, GameOrder, GameView, ServerMessage } from '@tradecraft/contracts';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import { v4 as uuid } from 'uuid';
import { isTransient } from './api-error';
import { request } from './client';
import { setServerTime } from './clock';
import { queryClient } from './query-client';
import { connection, follow, pollWithoutSocket, send } from './socket';
import { moveBySocket } from './socket-moves';
import { useStore } from './store';

const ANSWER_WITHIN_MS = 8000;
const POLL_EVERY_MS = 1500;
const RESEND_AFTER_MS = 1000;
const RESEND_FOR_MS = 120_000;

const gameKey = (id: string | null) => [`/games/${id}`, 'view'];

/** Views come by socket and by HTTP, in either order. */
function newest(view: GameView): GameView {
  const held = queryClient.getQueryData<GameView>(gameKey(view.id));
  if (!held || held.delayed !== view.delayed) return view;
  if (held.version !== view.version) return held.version > view.version ? held : view;
  return held.audience === view.audience && (held.privateVersion ?? 0) > (view.privateVersion ?? 0)
    ? held
    : view;
}

const keep = (view: GameView) => queryClient.setQueryData(gameKey(view.id), newest(view));

/** Hears the socket while watching a game: for presence and suggestions. */
export function useGameMessages(id: string | null, onMessage: (message: ServerMessage) => void) {
  const hear = useEffectEvent(onMessage);
  useEffect(() => {
    if (id !== null)
      return follow({ type: 'watch', game: id }, { type: 'unwatch', game: id }, (message) => hear(message));
  }, [id]);
}

/** The caller's view of a game, kept up to date. A game that a match has only ordered may not exist yet, and is waited for. */
export function useGame(id: string | null, { isOrdered = false } = {}) {
  const isLive = useStore(connection) === 'online';
  const isAwaited = (view?: GameView) => isOrdered && !view;
  const query = useQuery({
    queryKey: gameKey(id),
    queryFn: async () => {
      const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
      return newest(await request('GET /games/:id', { params: { id: id ?? '' }, signal }));
    },
    enabled: id !== null,
    refetchInterval: ({ state }) => (!isLive || isAwaited(state.data)) && POLL_EVERY_MS,
    // A hidden tab must still learn of its turn, to call its player back.
    refetchIntervalInBackground: true,
  });
  useGameMessages(isAwaited(query.data) ? null : id, (message) => {
    if (message.type === 'view' && message.view.id === id) keep(message.view);
  });
  return query;
}

/** While there is no socket, tells the server that the caller is still at the table, and hears who else is. */
export function useAttendance(id: string | null, onAnswer: (attendance: Attendance | null) => void) {
  const hear = useEffectEvent(onAnswer);
  useEffect(() => {
    if (id === null) return;
    async function attend(game: string) {
      const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
      const attendance = await request('POST /games/:id/presence', { params: { id: game }, signal }).catch(
        () => null,
      );
      if (connection.get() === 'online') return;
      if (attendance) setServerTime(attendance.now);
      hear(attendance);
    }
    return pollWithoutSocket(POLL_EVERY_MS, () => void attend(id));
  }, [id]);
}

/** Sends a command until it is answered. A move tries the socket first. Every attempt has the same id, so it takes effect once. */
export async function sendCommand(game: string, order: GameOrder): Promise<GameView> {
  const command = { ...order, commandId: uuid() };
  const moved = await moveBySocket(game, command);
  if (moved) return moved;
  const giveUpAt = Date.now() + RESEND_FOR_MS;
  for (;;) {
    try {
      const view = await request('POST /games/:id/commands', {
        params: { id: game },
        body: command,
        signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
      });
      keep(view);
      return view;
    } catch (error) {
      if (!isTransient(error) || Date.now() > giveUpAt) throw error;
      await new Promise((resolve) => setTimeout(resolve, RESEND_AFTER_MS));
    }
  }
}

/** Shows teammates the cards that the caller points at. */
export function suggest(game: string, turn: number, cards: number[]) {
  send({ type: 'suggest', game, turn, cards });
}
