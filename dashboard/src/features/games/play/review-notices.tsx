import { type GameView, missedClues, provisionalUntil } from '@tradecraft/contracts';
import { useServerNow } from '../../../api';
import { rich, t } from '../../../i18n';
import { LocalTime, Notice } from '../../../ui';
import { clueWord, reviewText } from '../wording';

/** After a game: the clues that a moderator has reviewed, and those that wait for it. */
export function ReviewNotices({ game }: { game: GameView }) {
  const now = useServerNow(30_000);
  const clues = missedClues(game).map((clue) => clueWord(clue).toUpperCase());
  const until = provisionalUntil(game) ?? 0;
  return (
    <>
      {game.fixture && clues.length > 0 && (
        <Notice tone={now < until ? 'brass' : 'neutral'}>
          {now < until
            ? rich('tableStaff.provisional', { clues, time: <LocalTime at={until} /> })
            : t('tableStaff.awaitsReview', { clues })}
        </Notice>
      )}
      {game.clues.map(
        (clue) =>
          clue.review && (
            <Notice key={clue.turn} tone="neutral">
              {reviewText(clue.review, clue)}
            </Notice>
          ),
      )}
    </>
  );
}
