'use client';
import type { LeagueView, RulesetChanges, TournamentPlan } from '@tradecraft/contracts';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { t } from '../../../i18n';
import { CardChoice, Form, More, Panel } from '../../../ui';
import { NamingFields } from '../../leagues/league/league-form';
import { requestAndReload } from '../../leagues/shared/live';
import { OrganiserPage } from '../../leagues/shared/organiser-page';
import { TeamPicker, useAllTeams } from '../../leagues/teams/team-picker';
import { PlanEditor } from './plan-editor';
import { type Preset, presetPlan, PRESETS } from './plans';

interface Draft {
  name: string;
  description: string;
  rules: RulesetChanges;
  preset: Preset;
  /** Until it is edited, the plan follows the preset and the number of teams. */
  plan?: TournamentPlan;
  /** All of the league's, until some are picked. */
  picked?: string[];
}

function Builder({ league }: { league: LeagueView }) {
  const router = useRouter();
  const [draft, setDraft] = useState<Draft>({ name: '', description: '', rules: {}, preset: 'swiss' });
  const change = (changes: Partial<Draft>) => setDraft({ ...draft, ...changes });
  const { name, description, rules, preset, picked } = draft;
  const teams = (useAllTeams(league.id).data ?? []).filter(({ id }) => picked?.includes(id) ?? true);
  const count = picked?.length ?? league.teams;
  const plan = draft.plan ?? presetPlan(preset, count, league.timeZone);

  async function create() {
    const { id } = await requestAndReload('POST /leagues/:league/tournaments', {
      params: { league: league.id },
      body: { name, description, rules, plan, teams: picked ?? 'all' },
    });
    router.push(`/tournaments/${id}`);
  }

  return (
    <Form submit={t('builder.create.createTournament')} onSubmit={create}>
      <Panel>
        <NamingFields {...draft} onChange={change} />
        <CardChoice
          label={t('builder.create.start')}
          options={PRESETS.map((value) => ({
            value,
            title: t(`builder.preset.${value}.title`),
            text: t(`builder.preset.${value}.text`),
          }))}
          value={preset}
          onChange={(value) => change({ preset: value, plan: undefined })}
        />
        <More
          title={
            count === league.teams
              ? t('builder.create.allTeams', { count })
              : t('builder.create.someTeams', { count, total: league.teams })
          }
        >
          <TeamPicker
            league={league.id}
            picked={teams.map(({ id }) => id)}
            onChange={(ids) => change({ picked: ids })}
          />
        </More>
      </Panel>
      <PlanEditor {...{ league, teams, plan, rules }} stagesBegun={0} onChange={change} />
    </Form>
  );
}

export function NewTournamentScreen() {
  return (
    <OrganiserPage title={t('builder.create.newTournament')} lead={t('builder.create.newTournamentLead')}>
      {(league) => <Builder league={league} />}
    </OrganiserPage>
  );
}
