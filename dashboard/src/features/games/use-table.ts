import type { GameView } from '@tradecraft/contracts';
import { createContext, use, useEffect, useRef } from 'react';
import { reload, useMe, useRoute } from '../../api';
import { useSearchParam } from '../../ui';
import { isRemoved, seatsHeld, useIsHost } from './seats';

export interface Table {
  /** From the server, for someone who belongs here, or else from the link that they came by. */
  invitation?: string;
  /** Why the viewer is offered no seat. */
  barred?: 'removed' | 'uninvited';
  /** Those who have long been absent. */
  gone: string[];
  /** The address that lets a friend sit down. Undefined if the viewer can't invite. */
  invitePath?: string;
}

export const pathWith = (game: string, query: Record<string, string | null | undefined>) => {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return `/games/${game}${given.length > 0 ? `?${new URLSearchParams(given).toString()}` : ''}`;
};

/** How the viewer stands at a casual game's door. */
export function useTableOf(game: GameView): Table {
  const { id, door } = game;
  const { person } = useMe();
  const [linked] = useSearchParam('invite');
  const [view] = useSearchParam('view');
  const belongs = useIsHost(game) || seatsHeld(game, person?.id).length > 0;
  const removed = isRemoved(game, person?.id);
  const { data } = useRoute(
    'GET /games/:id/table',
    person && game.host ? { params: { id } } : null,
    `table:${id}`,
  );

  const standing = [belongs, removed, door?.renewals].join();
  const readWith = useRef(standing);
  useEffect(() => {
    if (readWith.current !== standing) void reload('GET /games/:id/table', { params: { id } });
    readWith.current = standing;
  }, [id, standing]);

  const invitation = data?.invitation ?? linked ?? undefined;
  // A game with no door seats anyone, but someone who came from Live now came to watch.
  const isWelcome = belongs || invitation !== undefined || (!door?.byInvitation && view !== 'watch');
  const mayInvite = !removed && (door?.byInvitation ? invitation !== undefined : isWelcome);
  return {
    invitation,
    barred: removed ? 'removed' : isWelcome ? undefined : 'uninvited',
    gone: data?.gone ?? [],
    invitePath: mayInvite ? pathWith(id, { invite: invitation }) : undefined,
  };
}

export const TableContext = createContext<Table>({ gone: [] });

export const useTable = () => use(TableContext);
