import { english, type GameRecord, type Move } from '@tradecraft/contracts';
import type { GameEvent } from '../events';
import type { Game } from '../game';
import type { GameState } from '../state';
import { teamName } from '../views/public-parts';
import { timelineOf, type Moment } from '../views/timeline';

function timesOf([deal, ...moves]: Moment[], { imported }: Game): Pick<GameRecord, 'startedAt' | 'times'> {
  const startedAt = deal?.at ?? 0;
  // The clocks of two nodes can differ a little, and a record's times never run backwards.
  let latest = 0;
  const times = moves.map(({ at }) => (latest = Math.max(latest, at - startedAt)));
  return imported && latest === 0 ? {} : { startedAt, times };
}

/** Undefined until the key is out, and for a game that was never dealt. */
export function recordOf(events: readonly GameEvent[], { game, secrets }: GameState): GameRecord | undefined {
  const { mode, rules, pack, cards, published, first, result, commitment } = game;
  if (!published || !first || !result) return undefined;

  const moments = timelineOf(events, game);
  const moves = moments.flatMap(({ move, game: { clues } }): Move[] => {
    if (move?.type !== 'give-clue') return move ? [move] : [];
    return [{ ...move, targets: secrets.annotations[clues.at(-1)?.turn ?? 0]?.targets }];
  });
  return {
    mode,
    rules,
    deal: { words: cards.map(({ word }) => word), ...published.key, first },
    moves,
    result,
    teams: (game.fixture ?? game.teamNames) && { red: teamName(game, 'red'), blue: teamName(game, 'blue') },
    title: game.fixture ? english.render(game.fixture.title) : game.title,
    pack: pack.ids.length > 0 ? pack : undefined,
    seal: commitment ? { commitment, salt: published.salt } : undefined,
    ...timesOf(moments, game),
  };
}
