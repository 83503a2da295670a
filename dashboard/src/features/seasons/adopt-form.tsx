import { type AdoptedSeason, CLUB_LIMITS, type LeagueView, type SeasonSummary } from '@tradecraft/contracts';
import { useState } from 'react';
import { useRoutePages } from '../../api';
import { t } from '../../i18n';
import { Field, Form, Grid, LoadMore, Select } from '../../ui';
import { requestAndReload } from '../leagues/shared/live';
import { seasonName, SeasonNaming } from './season-form';

interface AdoptFormProps {
  league: LeagueView;
  seasons: SeasonSummary[];
  close: () => void;
}

export function AdoptForm({ league, seasons, close }: AdoptFormProps) {
  const params = { league: league.id };
  const [naming, setNaming] = useState({ name: seasonName(seasons), promoted: 2 });
  const [divisions, setDivisions] = useState<AdoptedSeason['divisions']>([]);
  const query = useRoutePages('GET /leagues/:league/tournaments', { params, query: { limit: 100 } });
  const taken = seasons.flatMap(({ divisions }) => divisions.map(({ tournament }) => tournament?.id));
  const free = query.data?.filter(({ id }) => !taken.includes(id)) ?? [];
  const picked = divisions.map(({ tournament }) => tournament);

  /** A division starts with its tournament's name, so that it doesn't go by two. */
  function pick(level: number, id: string) {
    const chosen = free
      .filter((one) => one.id === id)
      .map(({ name }) => ({ name: name.slice(0, CLUB_LIMITS.divisionNameLength).trim(), tournament: id }));
    setDivisions(divisions.toSpliced(level, 1, ...chosen));
  }

  return (
    <Form
      submit={t('seasons.adopt.submit')}
      onSubmit={() =>
        requestAndReload('POST /leagues/:league/adopted-seasons', {
          params,
          body: { ...naming, divisions },
        }).then(close)
      }
    >
      <p className="muted">{t('seasons.adopt.lead')}</p>
      <SeasonNaming
        {...naming}
        hasDivisions={picked.length > 1}
        onChange={(changes) => setNaming({ ...naming, ...changes })}
      />
      {[...picked, ''].slice(0, CLUB_LIMITS.divisions).map((chosen, level) => (
        <Grid key={level} min="11rem">
          <Select
            label={t('seasons.adopt.tournament', { number: level + 1 })}
            required={level === 0}
            options={[
              { value: '', label: t(level === 0 ? 'seasons.adopt.choose' : 'seasons.adopt.noMore') },
              ...free
                .filter(({ id }) => id === chosen || !picked.includes(id))
                .map(({ id, name }) => ({ value: id, label: name })),
            ]}
            value={chosen}
            onChange={(id) => pick(level, id)}
          />
          {chosen && (
            <Field
              label={t('seasons.form.divisionName', { number: level + 1 })}
              hint={t('seasons.adopt.nameHint')}
              required
              dir="auto"
              maxLength={CLUB_LIMITS.divisionNameLength}
              value={divisions[level]?.name}
              onChange={({ target }) =>
                setDivisions(divisions.with(level, { name: target.value, tournament: chosen }))
              }
            />
          )}
        </Grid>
      ))}
      <LoadMore query={query} />
    </Form>
  );
}
