import { matcher, type TeamRef } from '@tradecraft/contracts';
import { useEffect } from 'react';
import { useRoutePages } from '../../../api';
import { t } from '../../../i18n';
import { Button, EmptyState, Loaded, Toolbar, useSearchField } from '../../../ui';
import styles from './teams.module.css';

/** Every team of a league, fetched page after page. */
export function useAllTeams(league: string) {
  const query = useRoutePages('GET /leagues/:league/teams', { params: { league }, query: { limit: 100 } });
  const { hasNextPage, isFetching, isError, fetchNextPage } = query;
  useEffect(() => {
    if (hasNextPage && !isFetching && !isError) void fetchNextPage();
  }, [hasNextPage, isFetching, isError, fetchNextPage]);
  return query;
}

export const teamOptions = (teams: readonly TeamRef[]) =>
  teams.map(({ id, name }) => ({ value: id, label: name }));

interface TeamPickerProps {
  league: string;
  /** Teams that are not on offer. */
  without?: readonly TeamRef[];
  picked: string[];
  onChange: (picked: string[]) => void;
}

export function TeamPicker({ league, without = [], picked, onChange }: TeamPickerProps) {
  const query = useAllTeams(league);
  const [q, searchField] = useSearchField(t('teams.picker.findTeam'));
  return (
    <Loaded query={query}>
      {(teams) => {
        const offered = teams.filter(({ id }) => !without.some((team) => team.id === id));
        const shown = offered.filter(({ name }) => matcher(q)(name));
        if (offered.length === 0) {
          return (
            <EmptyState
              title={t('teams.picker.noneLeft')}
              action={
                <Button href={`/leagues/${league}?tab=teams`}>{t('teams.picker.seeLeaguesTeams')}</Button>
              }
            >
              {t('teams.picker.noneLeftHelp')}
            </EmptyState>
          );
        }
        return (
          <>
            <Toolbar>
              {searchField}
              <Button onClick={() => onChange([...new Set([...picked, ...shown.map(({ id }) => id)])])}>
                {t('teams.picker.selectAll')}
              </Button>
              <Button onClick={() => onChange([])}>{t('teams.picker.selectNone')}</Button>
            </Toolbar>
            <div className={styles.picker} role="group" aria-label={t('teams.picker.teams')}>
              {shown.map(({ id, name }) => (
                <label key={id}>
                  <input
                    type="checkbox"
                    checked={picked.includes(id)}
                    onChange={({ target }) =>
                      onChange(target.checked ? [...picked, id] : picked.filter((other) => other !== id))
                    }
                  />
                  <bdi>{name}</bdi>
                </label>
              ))}
            </div>
          </>
        );
      }}
    </Loaded>
  );
}
