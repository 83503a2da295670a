import type { Clue, Game } from '../game';
import type { GameState } from '../state';
import type { Audience } from './audience';
import { teamViews, turnView, type NameOf } from './public-parts';
import { cardView, clueView, knowledgeOf, viewOf } from './view';

/** All that an ordinary clue, guess or pass changes. */
const MOVING: ReadonlySet<string> = new Set<keyof Game>([
  'version',
  'updatedAt',
  'revealed',
  'clues',
  'turn',
  'timeoutsInARow',
]);

function onlyMovesApart(before: GameState, after: GameState): boolean {
  if (before.secrets !== after.secrets) return false;
  // Who may read a question depends on whose turn it is, and so does what a ruling would do.
  if (after.secrets.question ?? after.secrets.answers[0] ?? after.game.case) return false;
  for (const field in after.game) {
    if (after.game[field as keyof Game] !== before.game[field as keyof Game] && !MOVING.has(field))
      return false;
  }
  return true;
}

const withoutBraces = (fields: object) => JSON.stringify(fields).slice(1, -1);

/** The JSON of a list's items. An item is written again only when its source has changed. */
class WrittenList<Source> {
  private sources: readonly Source[] = [];
  private items: string[] = [];
  private json = '';

  constructor(private readonly viewAt: (source: Source, index: number, game: Game) => object) {}

  write(sources: readonly Source[], game: Game): string {
    if (sources === this.sources) return this.json;
    this.items = sources.map(
      (source, index) =>
        (source === this.sources[index] && this.items[index]) ||
        JSON.stringify(this.viewAt(source, index, game)),
    );
    this.sources = sources;
    return (this.json = this.items.join());
  }
}

function draftOf(state: GameState, audience: Audience, nameOf: NameOf) {
  const knows = knowledgeOf(state, audience);
  const { version, teams, turn, cards, clues, ...settled } = viewOf(state, audience, nameOf);
  return {
    state,
    nameOf,
    settled: withoutBraces(settled),
    cards: new WrittenList<unknown>((_revealed, index, game) => cardView(game, index, knows.key)),
    clues: new WrittenList<Clue>((clue, _index, game) => clueView(clue, game, knows)),
  };
}

/**
 * Gives the JSON of `viewOf` for one game, move after move. It keeps the text that a move leaves as it was, since
 * writing each view afresh would be a fifth of the cost of a move.
 */
export class ViewWriter {
  private readonly drafts = new Map<Audience, ReturnType<typeof draftOf>>();
  private moving?: { game: Game; json: string };

  write(state: GameState, audience: Audience, nameOf: NameOf): string {
    // Nothing moves in a finished game, and people may stay at its table for long.
    if (state.game.status === 'finished') {
      this.drafts.clear();
      this.moving = undefined;
      return JSON.stringify(viewOf(state, audience, nameOf));
    }
    let draft = this.drafts.get(audience);
    if (draft?.nameOf !== nameOf || !onlyMovesApart(draft.state, state))
      this.drafts.set(audience, (draft = draftOf(state, audience, nameOf)));

    const { game } = state;
    const [cards, clues] = [draft.cards.write(game.revealed, game), draft.clues.write(game.clues, game)];
    return `{${draft.settled},${this.movingParts(game)},"cards":[${cards}],"clues":[${clues}]}`;
  }

  private movingParts(game: Game): string {
    if (this.moving?.game !== game) {
      const json = withoutBraces({ version: game.version, teams: teamViews(game), turn: turnView(game) });
      this.moving = { game, json };
    }
    return this.moving.json;
  }
}
