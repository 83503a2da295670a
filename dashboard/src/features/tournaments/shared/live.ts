'use client';
import type { TournamentOrder } from '@tradecraft/contracts';
import { once, reload, request, useRoute } from '../../../api';
import { usePathSegment } from '../../../ui';

export function useTournamentOfPage() {
  const id = usePathSegment(1);
  return useRoute('GET /tournaments/:id', id ? { params: { id } } : null);
}

export async function sendOrder(tournament: string, order: TournamentOrder) {
  const params = { id: tournament };
  await once([tournament, order], (commandId) =>
    request('POST /tournaments/:id/commands', { params, body: { ...order, commandId } }),
  );
  await Promise.all([reload('GET /tournaments/:id', { params }), reload('GET /me/matches')]);
}
