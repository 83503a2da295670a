import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { message, MINUTE_MS } from '@tradecraft/contracts';
import { builtInPack, mixPacks, type Pack } from '@tradecraft/packs';
import { LRUCache } from 'lru-cache';
import { Refusal } from '../platform/refusal';
import { Signals } from '../platform/signals';
import { mayUse } from './access';
import { CheckPackChoice, GetPile, type Pile } from './packs.messages';
import { Shelf } from './shelf';

const noSuchPack = (id: string) =>
  new Refusal(422, 'no-such-pack', message('refusal.packs.noSuchPack', { id }));

function pileOf([first, ...others]: [Pack, ...Pack[]]): Pile {
  const packs = [first, ...others];
  return {
    ref: {
      ids: packs.map(({ id }) => id),
      name: packs.map(({ name }) => name).join(' + '),
      language: first.language,
    },
    cards: others.length > 0 ? mixPacks(packs) : first.cards,
    teamNames: packs.find(({ teamNames }) => teamNames)?.teamNames,
  };
}

@QueryHandler(GetPile)
export class GetPileHandler implements IQueryHandler<GetPile> {
  /** It holds promises, so that a change also drops a pile that is still being read. */
  private readonly piles = new LRUCache<string, Promise<Pile>>({ max: 100, ttl: 10 * MINUTE_MS });

  constructor(
    private readonly shelf: Shelf,
    signals: Signals,
  ) {
    signals.on('pack-changed', (id) => {
      for (const key of [...this.piles.keys()]) if (key.includes(id)) this.piles.delete(key);
    });
    signals.on('reconnected', () => this.piles.clear());
  }

  execute({ ids }: GetPile): Promise<Pile> {
    const key = ids.join();
    const cached = this.piles.get(key);
    if (cached) return cached;

    const packs = Promise.all([...new Set(ids)].map((id) => this.read(id)));
    const pile = packs.then((found) => pileOf(found as [Pack, ...Pack[]]));
    this.piles.set(key, pile);
    pile.catch(() => this.piles.delete(key));
    return pile;
  }

  private async read(id: string): Promise<Pack> {
    const builtIn = builtInPack(id);
    if (builtIn) return builtIn;
    const row = await this.shelf.find(id);
    if (!row) throw noSuchPack(id);
    return { ...row, teamNames: row.team_names ?? undefined };
  }
}

@QueryHandler(CheckPackChoice)
export class CheckPackChoiceHandler implements IQueryHandler<CheckPackChoice> {
  constructor(private readonly shelf: Shelf) {}

  async execute({ ids, viewer }: CheckPackChoice): Promise<void> {
    for (const id of ids.filter((one) => !builtInPack(one))) {
      const row = await this.shelf.find(id);
      if (!row || !mayUse(row, viewer)) throw noSuchPack(id);
    }
  }
}
