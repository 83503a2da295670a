import type { CommandOf } from './commands';
import { changeResult, isReplaced, same, withReplacementCancelled } from './decide-results';
import type { Ledger, Verdict } from './ledger';
import { type Award, type GameOutcome, type Match, type MatchGame, matchOfGame, opponentIn } from './state';

/** The game that a forfeit cut off. It is where the forfeit can be appealed. */
const carriesForfeit = ({ award, games }: Match, game: MatchGame) =>
  game.outcome?.kind === 'cancelled' && award?.kind === 'forfeit' && game === games.at(-1);

/** News of a game that the tournament has called off, or no longer knows, changes nothing. */
function onGame(ledger: Ledger, gameId: string, decide: (match: Match, game: MatchGame) => Verdict): Verdict {
  const match = matchOfGame(ledger.tournament, gameId);
  const game = match?.games.find(({ id }) => id === gameId);
  if (!match || !game) return undefined;
  return game.outcome?.kind !== 'cancelled' || carriesForfeit(match, game) ? decide(match, game) : undefined;
}

export const noteStart = (ledger: Ledger, { gameId }: CommandOf<'note-start'>): Verdict =>
  onGame(ledger, gameId, ({ number }, { started, outcome }) =>
    started || outcome ? undefined : ledger.add({ type: 'match-game-started', match: number, gameId }),
  );

export function noteAppeal(ledger: Ledger, { gameId, open }: CommandOf<'note-appeal'>): Verdict {
  const match = matchOfGame(ledger.tournament, gameId);
  const isChange = match?.games.some(({ id, underAppeal }) => id === gameId && underAppeal !== open);
  if (!match || !isChange) return undefined;
  const noted = () => ledger.add({ type: 'appeal-noted', match: match.number, gameId, open });
  // An appeal that has just voided a forfeit leaves its game behind, and must still be closed.
  return open ? onGame(ledger, gameId, noted) : noted();
}

/** An amended forfeit goes the other way, and a void one lets the match be played. */
const forfeitAfterAppeal = (match: Match, outcome: GameOutcome): Award | null =>
  outcome.kind === 'won'
    ? { kind: 'forfeit', absent: [opponentIn(match, outcome.winner) as string], cause: 'appeal' }
    : null;

export const recordGame = (
  ledger: Ledger,
  { gameId, outcome, at, onAppeal }: CommandOf<'record-game'>,
): Verdict =>
  onGame(ledger, gameId, (match, game) => {
    if (carriesForfeit(match, game)) {
      const awarded = {
        type: 'match-awarded',
        match: match.number,
        award: forfeitAfterAppeal(match, outcome),
      } as const;
      return onAppeal ? changeResult(ledger, match, [awarded], 'later') : undefined;
    }
    if (same(game.outcome, outcome) || isReplaced(match, game)) return undefined;
    const event = { type: 'game-recorded', match: match.number, gameId, outcome, at } as const;
    return changeResult(ledger, match, withReplacementCancelled(match, event), 'later');
  });
