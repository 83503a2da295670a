'use client';
import type { LeagueView, RulesetChanges, TournamentPlan, TournamentView } from '@tradecraft/contracts';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { CardChoice, Form, More, Panel } from '../../../ui';
import { NamingFields } from '../../leagues/league/league-form';
import { changeLeague } from '../../leagues/shared/live';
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
  const plan = draft.plan ?? presetPlan(preset, count);

  async function create() {
    const { id } = await changeLeague<TournamentView>(league.id, 'post', '/tournaments', {
      name,
      description,
      rules,
      plan,
      teams: picked ?? 'all',
    });
    router.push(`/tournaments/${id}`);
  }

  return (
    <Form submit="Create the tournament" onSubmit={create}>
      <Panel>
        <NamingFields {...draft} onChange={change} />
        <CardChoice
          label="Start from"
          options={[...PRESETS]}
          value={preset}
          onChange={(value) => change({ preset: value, plan: undefined })}
        />
        <More title={`Teams: ${count === league.teams ? `all ${count}` : `${count} of ${league.teams}`}`}>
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
    <OrganiserPage title="New tournament" lead="Nothing is fixed until you start it.">
      {(league) => <Builder league={league} />}
    </OrganiserPage>
  );
}
