import { useEffect, useEffectEvent, useState } from 'react';
import { useSearchParam } from '../../ui';

/** Safari throws when the address is rewritten too often, which scrubbing would do. */
const ADDRESS_LAG_MS = 150;

/**
 * The move on show, kept in the address as `?move=N`, and the furthest that the viewer has been.
 * A link can also name a clue, as `?clue=N`. `clues` has the move of each.
 */
export function useMove(last: number, clues: readonly number[]) {
  const within = (move: number) => Math.max(0, Math.min(last, move));
  const [linked, link] = useSearchParam('move');
  const [clue] = useSearchParam('clue');
  const [chosen, setChosen] = useState<{ move: number; furthest: number }>();

  const updateAddress = useEffectEvent((move: number) => link(String(move)));
  useEffect(() => {
    if (chosen === undefined) return;
    const timer = setTimeout(() => updateAddress(chosen.move), ADDRESS_LAG_MS);
    return () => clearTimeout(timer);
  }, [chosen]);

  const current = within(
    chosen?.move ?? (linked === null ? (clues[Number(clue) - 1] ?? 0) : parseInt(linked) || 0),
  );
  const furthest = within(chosen?.furthest ?? current);
  return {
    current,
    furthest,
    choose: (move: number) => setChosen({ move: within(move), furthest: Math.max(furthest, move) }),
    /** Goes there, and forgets having been any further. */
    restartAt: (move: number) => setChosen({ move, furthest: move }),
  };
}
