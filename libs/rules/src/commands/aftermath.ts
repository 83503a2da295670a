import { tookPart } from '../authority';
import type { Fact } from '../events';
import { isPlaying, seatOf, squadOf, type Game } from '../game';
import { awaitsClue } from '../questions';
import type { GameState } from '../state';
import { clueGiven } from './clues';
import { resumed } from './repairs';

const moderatesFromSeat = (game: Game, person: string) => seatOf(game, person)?.role === 'moderator';

/** They have left the moderator's seat, or have become one of the players. */
const steppedDown = (before: Game, after: Game, person: string | undefined) =>
  person !== undefined &&
  !moderatesFromSeat(after, person) &&
  (moderatesFromSeat(before, person) || tookPart(after, person) || squadOf(after, person) !== undefined);

/** Most moves find nothing waiting, and so need no look at what they led to. */
export const hasLooseEnds = ({ game, secrets }: GameState): boolean =>
  (secrets.question ?? secrets.cleared ?? secrets.claimedBy ?? game.pause) !== undefined;

/** The next thing to follow by itself from a command, so that nothing waits for a person or a moment that has gone. */
export function aftermath(before: Game, { game, secrets }: GameState, now: number): Fact[] {
  if (steppedDown(before, game, secrets.claimedBy)) return [{ type: 'case-released' }];
  if (!isPlaying(game)) return [];
  if (game.pause && steppedDown(before, game, game.pausedBy)) return [resumed(game, now)];
  return secrets.cleared && awaitsClue(game) ? clueGiven(game, secrets.cleared, now) : [];
}
