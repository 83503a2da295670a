import { QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { MODE_INFO, type GameView, type ReplayStep } from '@tradecraft/contracts';
import { GetGame, GetReplay } from '../games/games.messages';
import { PreviewLink, type LinkPreview } from '../platform/link-preview';
import { Refusal } from '../platform/refusal';
import { asId } from './terms';

const GAME_PAGE = /^\/games\/([^/]+)(\/replay)?\/?$/;

function titleOf({ mode, fixture, imported, teams, seats }: GameView): string {
  const { name, competitive } = MODE_INFO[mode];
  // An imported game has nobody in its seats.
  if (fixture ?? (imported && competitive))
    return `${teams.map((team) => team.name).join(' v ')} · ${fixture?.title ?? name}`;
  const sides = teams.map(({ id }) =>
    seats.flatMap((seat) => (seat.team === id ? seat.name : [])).join(', '),
  );
  const players = sides.filter(Boolean).join(competitive ? ' v ' : ' and ');
  return players ? `${players} · ${name}` : `${name} game`;
}

/** None gives the result away: the link may be meant for watching without spoilers, and the page keeps these tags. */
const DESCRIPTIONS: Record<GameView['status'], string> = {
  lobby: 'A game of Codenames that is about to begin.',
  playing: 'A game of Codenames that is being played now. Come and watch.',
  finished: 'A game of Codenames, clue by clue. Replay it, or guess along.',
};

function momentOf({ view: { clues, teams } }: ReplayStep): string {
  const clue = clues.at(-1);
  if (!clue || clue.hidden) return 'See the board as it stood.';
  const team = teams.find(({ id }) => id === clue.team)?.name;
  return `${team} gave the clue ${clue.word.toUpperCase()} ${clue.count}. What would you guess?`;
}

/** A chat program has no session, and a preview is shown to everyone there, so it is always a visitor's. */
@QueryHandler(PreviewLink)
export class PreviewLinkHandler implements IQueryHandler<PreviewLink> {
  constructor(private readonly queries: QueryBus) {}

  async execute({ url }: PreviewLink): Promise<LinkPreview | undefined> {
    const [, segment, replay] = GAME_PAGE.exec(url.pathname) ?? [];
    const id = asId(segment);
    if (!id) return undefined;
    try {
      return await this.preview(id, replay ? Number(url.searchParams.get('move')) : 0);
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  }

  private async preview(id: string, move: number): Promise<LinkPreview> {
    if (move > 0) {
      const { game, steps } = await this.queries.execute(new GetReplay(id, null));
      const step = steps[move];
      if (step) return { title: `Move ${move} of ${titleOf(game)}`, description: momentOf(step) };
    }
    const game = await this.queries.execute(new GetGame(id, null));
    return { title: titleOf(game), description: DESCRIPTIONS[game.status] };
  }
}
