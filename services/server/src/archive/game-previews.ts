import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import {
  fillPath,
  message,
  MODE_INFO,
  PictureQuery,
  type GameView,
  type Message,
  type ReplayStep,
  type TeamView,
} from '@tradecraft/contracts';
import { GetGame, GetReplay } from '../games/games.messages';
import { render, t } from '../platform/i18n';
import type { LinkPreview, LinkPreviews } from '../platform/link-preview';
import { Refusal } from '../platform/refusal';
import { API_PREFIX } from '../platform/route';
import { asId } from './terms';

const GAME_PAGE = /^\/games\/([^/]+)(\/replay)?\/?$/;

const nameOf = ({ name, nameMessage }: TeamView) => nameMessage ?? name;

export function titleOf({ mode: id, fixture, imported, teams, seats }: GameView): Message {
  const { competitive } = MODE_INFO[id];
  const mode = message(`term.mode.${id}.name`);
  const playersOf = (team: TeamView) => seats.flatMap((seat) => (seat.team === team.id ? seat.name : []));
  // An imported game has nobody in its seats.
  const sides =
    (fixture ?? (imported && competitive)) ? teams.map((team) => [nameOf(team)]) : teams.map(playersOf);
  const [home, away] = sides.filter((side) => side.length > 0);
  if (!home) return message('game.preview.emptyTable', { mode });
  const players = competitive && away ? message('term.versus', { home, away }) : sides.flat();
  return message('game.preview.title', { players, occasion: fixture?.titleMessage ?? mode });
}

function momentOf({ view: { clues, teams } }: ReplayStep): Message {
  const clue = clues.at(-1);
  const team = teams.find(({ id }) => id === clue?.team);
  if (!clue || clue.hidden || !team) return message('game.preview.board');
  return message('game.preview.clue', {
    team: nameOf(team),
    word: clue.word.toUpperCase(),
    count: clue.count,
  });
}

/** Any way of watching but `study` hides the result, and so does its picture. */
function pictureFor(id: string, search: URLSearchParams): string {
  const { move } = PictureQuery.safeParse({ move: search.get('move') ?? undefined }).data ?? {};
  const query = new URLSearchParams({
    spoilers: (search.get('watch') ?? 'study') === 'study' ? 'on' : 'off',
  });
  if (move !== undefined) query.set('move', String(move));
  return `${API_PREFIX}${fillPath('GET /games/:id/picture.png', () => id)}?${query.toString()}`;
}

/** A chat program has no session, and a preview is shown to everyone there, so it is always a visitor's. */
@Injectable()
export class GamePreviews implements LinkPreviews {
  constructor(private readonly queries: QueryBus) {}

  async of(url: URL): Promise<LinkPreview | undefined> {
    const [, segment, replay] = GAME_PAGE.exec(url.pathname) ?? [];
    const id = asId(segment);
    if (!id) return undefined;
    try {
      const move = replay ? Number(url.searchParams.get('move')) : 0;
      return { ...(await this.preview(id, move)), image: pictureFor(id, url.searchParams) };
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  }

  private async preview(id: string, move: number): Promise<LinkPreview> {
    if (move > 0) {
      const { game, steps } = await this.queries.execute(new GetReplay(id, null));
      const step = steps[move];
      if (step)
        return {
          title: t('game.preview.move', { move, game: titleOf(game) }),
          description: render(momentOf(step)),
        };
    }
    const game = await this.queries.execute(new GetGame(id, null));
    return { title: render(titleOf(game)), description: t(`game.preview.${game.status}`) };
  }
}
