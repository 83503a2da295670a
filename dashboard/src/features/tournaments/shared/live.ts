'use client';
import type { TournamentOrder, TournamentView } from '@tradecraft/contracts';
import { api, refresh, uuid } from '../../../api';
import { usePathSegment } from '../../../ui';
import { useLive } from '../../leagues/shared/live';

export function useTournamentOfPage() {
  const id = usePathSegment(1);
  return useLive<TournamentView>(id && `/tournaments/${id}`);
}

export async function sendOrder(tournament: string, order: TournamentOrder) {
  await api.post(`/tournaments/${tournament}/commands`, { ...order, commandId: uuid() });
  await Promise.all([refresh(`/tournaments/${tournament}`), refresh('/me/matches')]);
}
