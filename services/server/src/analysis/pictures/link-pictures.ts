import { Injectable } from '@nestjs/common';
import { storyOf } from '@tradecraft/analysis';
import { MODE_INFO, type GameView, type PictureQuery, type Team } from '@tradecraft/contracts';
import { replayOf } from '@tradecraft/rules';
import { LRUCache } from 'lru-cache';
import { titleOf } from '../../archive/game-previews';
import { GameViews } from '../../games/game-views';
import { render, t } from '../../platform/i18n';
import { Analyst } from '../analyst/analyst';
import { isEndPublic } from '../endings';
import type { Picture } from './picture';

const CACHED_BYTES = 8_000_000;

/** The typefaces have Latin letters only, and any other would be drawn as a box. */
const DRAWABLE = /^[\x20-\u024f\u1e00-\u1e9f\u2010-\u2026]*$/;
const drawable = (text: string, otherwise: string) => (DRAWABLE.test(text) ? text : otherwise);

function teamIn({ teams }: GameView, team: Team): string {
  const colour = t(`term.identity.${team}`);
  return drawable(teams.find(({ id }) => id === team)?.name ?? colour, colour);
}

function outcomeOf(view: GameView): string | undefined {
  const winner = view.result?.winner;
  if (winner === undefined) return undefined;
  if (winner === 'players') return t('linkPicture.accomplished');
  return winner ? t('linkPicture.wins', { team: teamIn(view, winner) }) : t('linkPicture.over');
}

function wordsFor(view: GameView, spoilers: boolean): Pick<Picture, 'headline' | 'caption'> {
  const outcome = spoilers && outcomeOf(view);
  if (outcome) return { headline: outcome, caption: t('linkPicture.seeWhere') };
  if (view.cards.length === 0) return { headline: t('linkPicture.lobby'), caption: t('linkPicture.join') };
  const clue = view.clues.at(-1);
  const count = clue?.count === 'unlimited' ? '' : clue?.count;
  const given = clue && !clue.hidden ? drawable(`${clue.word.toUpperCase()} ${count}`, '') : '';
  return given
    ? { headline: given, caption: t('linkPicture.yourGuess') }
    : { headline: t('linkPicture.board'), caption: t('linkPicture.follow') };
}

/** A chat program has no session, and shows a picture to everyone there, so it is always a visitor's. */
@Injectable()
export class LinkPictures {
  /** By what they show, so a clue that is hidden or a name that changes leaves no stale one. */
  private readonly drawn = new LRUCache<string, Uint8Array, Picture>({
    maxSize: CACHED_BYTES,
    sizeCalculation: ({ length }) => length,
    fetchMethod: (_key, _stale, { context }) => this.analyst.run('draw', context),
  });

  constructor(
    private readonly analyst: Analyst,
    private readonly views: GameViews,
  ) {}

  async of(game: string, query: PictureQuery): Promise<Uint8Array> {
    const picture = await this.pictureOf(game, query);
    return this.drawn.forceFetch(JSON.stringify(picture), { context: picture });
  }

  private async pictureOf(id: string, { move: asked, spoilers: wanted }: PictureQuery): Promise<Picture> {
    const visible = await this.views.open(id, null);
    const { game } = visible.state;
    const events = await this.views.historyOf(visible);
    // The log may have moved on since the rights were decided.
    const moments = replayOf(events, game).filter((moment) => moment.game.version <= game.version);
    const spoilers = wanted === 'on';
    const move = Math.min(asked ?? (spoilers ? Infinity : 0), moments.length - 1);
    const view = await this.views.view(visible, moments[move]?.game);

    const { columns, competitive, cards: size } = MODE_INFO[game.mode];
    const cards = Array.from({ length: size }, (_, index) => {
      const card = view.cards[index];
      const word = card?.description === undefined ? drawable(card?.word.toUpperCase() ?? '', '') : '';
      return { word, identity: card?.revealed ? card.identity : undefined };
    });
    const label = competitive
      ? t('linkPicture.chanceOf', { team: teamIn(view, 'red') })
      : t('linkPicture.chanceOfSuccess');
    const hasGraph = spoilers && move > 0 && isEndPublic(game);
    return {
      brand: t('linkPicture.brand'),
      title: drawable(render(titleOf(view)), t(`term.mode.${game.mode}.name`)),
      ...wordsFor(view, spoilers),
      columns,
      cards,
      graph: hasGraph
        ? { chances: storyOf(events, game).graph.slice(0, move + 1), label, competitive }
        : undefined,
    };
  }
}
