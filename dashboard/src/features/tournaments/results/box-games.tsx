import type { TeamRef } from '@tradecraft/contracts';
import { t } from '../../../i18n';
import { NumberField, Select } from '../../../ui';
import { teamOptions } from '../../leagues/teams/team-picker';
import styles from './results.module.css';

export interface BoxGame {
  winner: string;
  margin: number;
}

/** The games up to the one that decides the match or, failing that, up to the first that has no winner yet. */
export function gamesToEnter(games: readonly BoxGame[], bestOf: number): BoxGame[] {
  const rows: BoxGame[] = [];
  while (rows.length < bestOf) {
    const game = games[rows.length] ?? { winner: '', margin: 0 };
    rows.push(game);
    if (game.winner === '' || rows.filter(({ winner }) => winner === game.winner).length > bestOf / 2) break;
  }
  return rows;
}

interface BoxGamesProps {
  teams: readonly TeamRef[];
  bestOf: number;
  games: BoxGame[];
  onChange: (games: BoxGame[]) => void;
}

export function BoxGames({ teams, bestOf, games, onChange }: BoxGamesProps) {
  const rows = gamesToEnter(games, bestOf);
  return (
    <>
      {rows.map((game, index) => (
        <div key={index} className={styles.boxGame}>
          <Select
            label={
              bestOf > 1
                ? t('matches.result.winnerOfGame', { number: index + 1 })
                : t('matches.result.winner')
            }
            required
            options={[{ value: '', label: t('matches.result.choose') }, ...teamOptions(teams)]}
            value={game.winner}
            onChange={(winner) => onChange(rows.with(index, { ...game, winner }))}
          />
          <NumberField
            label={t('matches.result.margin')}
            min={0}
            max={9}
            value={game.margin}
            onChange={(margin) => onChange(rows.with(index, { ...game, margin }))}
          />
        </div>
      ))}
      <small className="muted">{t('matches.result.marginHelp')}</small>
    </>
  );
}
