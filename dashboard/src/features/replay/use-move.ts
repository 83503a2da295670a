import { useEffect, useEffectEvent, useState } from 'react';
import { useSearchParam } from '../../ui';

/** Safari throws when the address is rewritten too often, which scrubbing would do. */
const ADDRESS_LAG_MS = 150;

/** The move on show, kept in the address as `?move=N`. */
export function useMove(last: number): [number, (move: number) => void] {
  const [linked, link] = useSearchParam('move');
  const [chosen, choose] = useState<number>();

  const updateAddress = useEffectEvent((move: number) => link(String(move)));
  useEffect(() => {
    if (chosen === undefined) return;
    const timer = setTimeout(() => updateAddress(chosen), ADDRESS_LAG_MS);
    return () => clearTimeout(timer);
  }, [chosen]);

  const wanted = chosen ?? (parseInt(linked ?? '') || 0);
  return [Math.max(0, Math.min(last, wanted)), choose];
}
