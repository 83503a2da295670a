import { type RatedRole, type RatingFigures, SETTLED_AFTER_GAMES } from '@tradecraft/contracts';
import { withSearch } from '../../api';
import styles from './leaderboards.module.css';

const percent = (share: number | null) => (share === null ? '–' : `${Math.round(share * 100)}%`);

/** What both a leaderboard and a profile show beside the rating. */
export const FIGURES: { header: string; cell: (figures: RatingFigures) => string | number }[] = [
  { header: 'Games', cell: ({ games }) => games },
  { header: 'Win rate', cell: ({ winRate }) => percent(winRate) },
  { header: 'Agents per clue', cell: ({ agentsPerClue }) => agentsPerClue?.toFixed(2) ?? '–' },
  { header: 'Guess accuracy', cell: ({ guessAccuracy }) => percent(guessAccuracy) },
  { header: 'Assassin hits', cell: ({ assassinHits }) => assassinHits },
  { header: 'Invalid clues', cell: ({ invalidClues }) => invalidClues },
];

export const ROLE_NAMES: Record<RatedRole, { one: string; many: string }> = {
  team: { one: 'Rating', many: 'Teams' },
  spymaster: { one: 'As spymaster', many: 'Spymasters' },
  operative: { one: 'As operative', many: 'Operatives' },
};

export const topicOf = (league?: string | null) => (league ? `leaderboards:${league}` : 'leaderboards');

export const profilePath = (role: RatedRole, id: string, league?: string | null) =>
  role === 'team' ? `/teams/${id}` : withSearch(`/players/${id}`, { league, role });

export function Rating({ figures: { rating, games } }: { figures: RatingFigures }) {
  return (
    <b>
      {rating}
      {games < SETTLED_AFTER_GAMES && (
        <abbr className={styles.provisional} title="Provisional">
          ?
        </abbr>
      )}
    </b>
  );
}
