import { Query } from '@nestjs/cqrs';
import type { Card, Colour, PackRef } from '@tradecraft/contracts';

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
