import type { FixtureView } from '@tradecraft/contracts';
import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { useGame } from '../../../api';
import { pathWith } from '../../games/use-table';
import { useMatchAfter } from './use-match-after';

/** Takes the TV view on to the match's next game. The last result stays up until that one begins. */
export function FollowMatch({ game, fixture }: { game: string; fixture: FixtureView }) {
  const router = useRouter();
  const { data: next } = useGame(useMatchAfter(game, fixture).next?.id ?? null, { isOrdered: true });
  const begun = next && next.status !== 'lobby' ? next.id : undefined;
  useEffect(() => {
    if (begun) router.replace(pathWith(begun, { view: 'tv' }));
  }, [begun, router]);
  return null;
}
