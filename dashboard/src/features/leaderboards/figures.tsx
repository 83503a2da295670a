import { type RatedRole, type RatingFigures, SETTLED_AFTER_GAMES } from '@tradecraft/contracts';
import { withSearch } from '../../api';
import { figure, percent, t } from '../../i18n';
import styles from './leaderboards.module.css';

const rate = (share: number | null) => (share === null ? '–' : percent(share));

/** What both a leaderboard and a profile show beside the rating. */
export const figureColumns = (): { header: string; cell: (figures: RatingFigures) => string | number }[] => [
  { header: t('leaderboards.games'), cell: ({ games }) => games },
  { header: t('leaderboards.winRate'), cell: ({ winRate }) => rate(winRate) },
  {
    header: t('leaderboards.agentsPerClue'),
    cell: ({ agentsPerClue }) => (agentsPerClue === null ? '–' : figure(agentsPerClue, 2)),
  },
  { header: t('leaderboards.accuracy'), cell: ({ guessAccuracy }) => rate(guessAccuracy) },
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
