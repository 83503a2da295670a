import { Query } from '@nestjs/cqrs';
import type { Card, Colour, PackRef } from '@tradecraft/contracts';
import type { Viewer } from '../platform/viewer';

export interface Pile {
  ref: PackRef;
  cards: readonly Card[];
  teamNames?: Record<Colour, string>;
}

/** The cards of these packs, mixed. It is refused if one of them doesn't exist. */
export class GetPile extends Query<Pile> {
  constructor(readonly ids: readonly string[]) {
    super();
  }
}

/**
 * Refuses unless this person may choose each of these packs. `GetPile` asks no such thing, so that a choice,
 * once made, holds for whoever starts the game or its rematch.
 */
export class CheckPackChoice extends Query<void> {
  constructor(
    readonly ids: readonly string[],
    readonly viewer: Viewer | null,
  ) {
    super();
  }
}
