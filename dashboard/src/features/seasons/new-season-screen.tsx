'use client';
import { CLUB_LIMITS, type LeagueView, type TeamRef, type TournamentPlan } from '@tradecraft/contracts';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { useRoute } from '../../api';
import { t } from '../../i18n';
import { Form } from '../../ui';
import { requestAndReload } from '../leagues/shared/live';
import { OrganiserPage } from '../leagues/shared/organiser-page';
import { useAllTeams } from '../leagues/teams/team-picker';
import { presetPlan } from '../tournaments/builder/plans';
import { divisionName, SeasonFields, seasonName, type SeasonSettings } from './season-form';
import { seasonPath } from './season-question';

const IDEAL_DIVISION = 8;

/** Where sizes differ, the higher divisions are the larger. */
const split = (teams: readonly TeamRef[], count: number) =>
  Array.from({ length: count }, (_, level) => teams.filter((_team, index) => index % count === level));

/** A division is one table, whose best teams go on to play-offs. */
function divisionPlan(teams: number, timeZone: string): TournamentPlan {
  const plan = presetPlan('season', teams, timeZone, 1);
  const stages = plan.stages.map((stage) =>
    stage.format === 'round-robin' ? { ...stage, advance: teams >= IDEAL_DIVISION ? 4 : 2 } : stage,
  );
  return { ...plan, stages };
}

function Builder({ league }: { league: LeagueView }) {
  const router = useRouter();
  const teams = useAllTeams(league.id).data ?? [];
  const earlier = useRoute('GET /leagues/:league/seasons', { params: { league: league.id } }).data?.items;
  const suggested = Math.min(CLUB_LIMITS.divisions, Math.max(1, Math.round(league.teams / IDEAL_DIVISION)));
  // Until it is edited, the plan follows the size of the divisions.
  const [edited, setEdited] = useState<Partial<SeasonSettings>>({});
  const { divisions = Array.from({ length: suggested }, (_, level) => divisionName(level + 1)) } = edited;
  const settings: SeasonSettings = {
    name: seasonName(earlier),
    promoted: 2,
    divisions,
    rules: {},
    plan: divisionPlan(Math.ceil(league.teams / divisions.length), league.timeZone),
    ...edited,
  };
  const shares = split(teams, divisions.length);

  async function create() {
    const placed = divisions.map((name, level) => ({ name, teams: shares[level]?.map(({ id }) => id) }));
    const season = await requestAndReload('POST /leagues/:league/seasons', {
      params: { league: league.id },
      body: { ...settings, divisions: placed },
    });
    router.push(seasonPath(league, season));
  }

  return (
    <Form submit={t('seasons.form.create')} onSubmit={create}>
      <SeasonFields
        {...{ league, settings }}
        teams={shares[0] ?? []}
        foldsPlan
        onChange={(changes) => setEdited({ ...edited, ...changes })}
      />
    </Form>
  );
}

export function NewSeasonScreen() {
  return (
    <OrganiserPage title={t('seasons.form.title')} lead={t('seasons.form.lead')}>
      {(league) => <Builder league={league} />}
    </OrganiserPage>
  );
}
