'use client';
import { type GameView, whyMissed } from '@tradecraft/contracts';
import { Gavel } from 'lucide-react';
import dynamic from 'next/dynamic';
import { useEffect, useRef, useState } from 'react';
import { withSearch } from '../../../api';
import { t } from '../../../i18n';
import { Button, Notice, Row, Skeleton } from '../../../ui';
import { reviewText } from '../../games/wording';
import { useModerates } from '../repairs/staff-tools';

const ReviewPanel = dynamic(() => import('./review-panel').then((loaded) => loaded.ReviewPanel), {
  loading: () => <Skeleton />,
});

/** Under a replay's board, for the game's moderators: the review of the clue on show. A missed case is open at once. */
export function ReviewHook({ game, turn }: { game: GameView; turn?: number }) {
  const [opened, setOpened] = useState<number>();
  const clue = game.clues.find((given) => given.turn === turn);
  const [ruledOn, setRuledOn] = useState<number>();
  if (ruledOn !== undefined && ruledOn !== turn) setRuledOn(undefined);
  const outcome = useRef<HTMLSpanElement>(null);
  const isJustRuled = ruledOn === turn && !!clue?.review;
  // The form is far taller than its outcome, which a phone would be left looking past.
  useEffect(() => {
    if (isJustRuled) outcome.current?.scrollIntoView({ block: 'center' });
  }, [isJustRuled]);

  if (!useModerates(game) || !clue || game.status !== 'finished' || game.imported) return null;
  if (clue.review) {
    const list = withSearch('/desk/missed', { league: game.fixture?.league });
    return (
      <Notice
        tone="good"
        actions={
          game.fixture && (
            <Button size="small" href={list}>
              {t('duty.review.backToList')}
            </Button>
          )
        }
      >
        <span ref={outcome} role="status">
          {reviewText(clue.review, clue)}
        </span>
      </Notice>
    );
  }
  if (whyMissed(clue, game) ?? opened === turn)
    return <ReviewPanel key={turn} game={game} clue={clue} onRuled={() => setRuledOn(turn)} />;
  return (
    <Row>
      <Button size="small" icon={<Gavel />} onClick={() => setOpened(turn)}>
        {t('duty.review.open')}
      </Button>
    </Row>
  );
}
