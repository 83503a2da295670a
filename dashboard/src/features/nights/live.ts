'use client';
import { type NightOrder, nightRoomTopic, nightTopic } from '@tradecraft/contracts';
import { reload, remember, request, useRoute } from '../../api';
import { usePathSegment } from '../../ui';

const roomTopics = (id: string | null) => (id ? [nightRoomTopic(id), `tournament:${id}`] : null);

export const useNight = (id: string | null) =>
  useRoute('GET /nights/:id', id ? { params: { id } } : null, id && nightTopic(id));

export const useNightOfPage = () => useNight(usePathSegment(1)?.toLowerCase() ?? null);

export const useRoom = (id: string, round?: number) =>
  useRoute('GET /nights/:id/room', { params: { id }, query: { round } }, roomTopics(id));

export const useDesk = (id: string | null) =>
  useRoute('GET /nights/:id/desk', id ? { params: { id } } : null, roomTopics(id));

export async function sendToNight(id: string, body: NightOrder) {
  const address = { params: { id } };
  try {
    remember('GET /nights/:id', address, await request('POST /nights/:id/commands', { ...address, body }));
  } finally {
    // A refusal often means that the page was behind.
    await reload('GET /nights/:id', address);
  }
}
