import { type RatedRole, type RatingFigures, SETTLED_AFTER_GAMES } from '@tradecraft/contracts';
import { withSearch } from '../../api';
import { t } from '../../i18n';
import styles from './leaderboards.module.css';

const percent = (share: number | null) => (share === null ? '–' : `${Math.round(share * 100)}%`);

/** What both a leaderboard and a profile show beside the rating. */
export const figureColumns = (): { header: string; cell: (figures: RatingFigures) => string | number }[] => [
  { header: t('leaderboards.games'), cell: ({ games }) => games },
  { header: t('leaderboards.winRate'), cell: ({ winRate }) => percent(winRate) },
  { header: t('leaderboards.agentsPerClue'), cell: ({ agentsPerClue }) => agentsPerClue?.toFixed(2) ?? '–' },
  { header: t('leaderboards.accuracy'), cell: ({ guessAccuracy }) => percent(guessAccuracy) },
  { header: t('leaderboards.assassinHits'), cell: ({ assassinHits }) => assassinHits },
  { header: t('leaderboards.invalidClues'), cell: ({ invalidClues }) => invalidClues },
];

export const topicOf = (league?: string | null) => (league ? `leaderboards:${league}` : 'leaderboards');

export const profilePath = (role: RatedRole, id: string, league?: string | null) =>
  role === 'team' ? `/teams/${id}` : withSearch(`/players/${id}`, { league, role });

export function Rating({ figures: { rating, games } }: { figures: RatingFigures }) {
  return (
    <b>
      {rating}
      {games < SETTLED_AFTER_GAMES && (
        <small className={styles.provisional}> {t('leaderboards.provisional')}</small>
      )}
    </b>
  );
}
