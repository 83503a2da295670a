import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { builtInPack, mixPacks, type Pack } from '@tradecraft/packs';
import { Refusal } from '../platform/refusal';
import { GetPile, type Pile } from './packs.messages';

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
  execute({ ids }: GetPile): Promise<Pile> {
    const packs = [...new Set(ids)].map((id) => {
      const pack = builtInPack(id);
      if (!pack) throw new Refusal(422, 'no-such-pack', `There is no pack "${id}". Choose another.`);
      return pack;
    });
    return Promise.resolve(pileOf(packs as [Pack, ...Pack[]]));
  }
}
