import { authorityIn, isAdmin, type Viewer } from '../platform/viewer';

export interface Ownership {
  source: 'person' | 'league';
  owner: string;
}

export const mayEdit = ({ source, owner }: Ownership, viewer: Viewer | null): boolean =>
  source === 'league' ? authorityIn(viewer, owner) === 'organiser' : viewer?.id === owner || isAdmin(viewer);

/** To see a pack's cards and to choose it for a game are one right, since enough deals would show them all. */
export const mayUse = (
  pack: Ownership & { shared: boolean; deleted: boolean },
  viewer: Viewer | null,
): boolean => !pack.deleted && (pack.shared || mayEdit(pack, viewer));
