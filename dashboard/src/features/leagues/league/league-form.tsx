import {
  LEAGUE_LIMITS,
  LEAGUE_PRESET_INFO,
  LEAGUE_PRESETS,
  type LeagueChanges,
  type LeagueView,
  MODE_INFO,
  type PackSummary,
} from '@tradecraft/contracts';
import { useState } from 'react';
import { useApi } from '../../../api';
import { CardChoice, Field, Form, Grid, isolated, More, Select, Switch, TextArea } from '../../../ui';
import { RulesEditor } from '../shared/rules-editor';
import { zoneName } from '../shared/times';

export type LeagueSettings = Required<LeagueChanges>;

const MODES: LeagueView['mode'][] = ['classic', 'pictures', 'family'];

interface NamingProps {
  name: string;
  description: string;
  onChange: (change: { name: string } | { description: string }) => void;
}

/** Of a league or a tournament. */
export function NamingFields({ name, description, onChange }: NamingProps) {
  return (
    <>
      <Field
        label="Name"
        required
        dir="auto"
        maxLength={LEAGUE_LIMITS.nameLength}
        value={name}
        onChange={(event) => onChange({ name: event.target.value })}
      />
      <TextArea
        label="Description"
        placeholder="Optional: who it is for, and where you meet"
        rows={2}
        maxLength={LEAGUE_LIMITS.descriptionLength}
        value={description}
        onChange={(event) => onChange({ description: event.target.value })}
      />
    </>
  );
}

function PackField({
  pack,
  onChange,
}: {
  pack: LeagueView['pack'];
  onChange: (pack: LeagueView['pack']) => void;
}) {
  const packs = useApi<{ items: PackSummary[] }>('/packs').data?.items ?? [];
  const chosen = [pack ?? []].flat().join();
  const options = [
    { value: '', label: 'The usual cards' },
    ...packs.map(({ id, name, size, kind }) => ({ value: id, label: `${isolated(name)} · ${size} ${kind}` })),
  ];
  // A mix of packs, or another organiser's own pack, is not among those offered.
  if (!options.some(({ value }) => value === chosen)) options.push({ value: chosen, label: 'As they are' });
  return <Select label="Cards" options={options} value={chosen} onChange={(id) => onChange(id || null)} />;
}

interface LeagueFormProps {
  initial: LeagueSettings;
  submit: string;
  onSubmit: (settings: LeagueSettings) => Promise<unknown>;
}

export function LeagueForm({ initial, submit, onSubmit }: LeagueFormProps) {
  const [settings, setSettings] = useState(initial);
  const change = (changes: LeagueChanges) => setSettings({ ...settings, ...changes });
  const zones = [...new Set([initial.timeZone, 'UTC', ...Intl.supportedValuesOf('timeZone')])].sort();

  return (
    <Form submit={submit} onSubmit={() => onSubmit(settings)}>
      <NamingFields {...settings} onChange={change} />
      <Grid min="14rem">
        <Select
          label="Time zone"
          hint="You set schedules on this clock. Everyone sees them on their own."
          options={zones.map((value) => ({ value, label: zoneName(value) }))}
          value={settings.timeZone}
          onChange={(timeZone) => change({ timeZone })}
        />
        <Select
          label="Way to play"
          options={MODES.map((value) => ({ value, label: MODE_INFO[value].name }))}
          value={settings.mode}
          onChange={(mode) => change({ mode, pack: null })}
        />
        <PackField pack={settings.pack} onChange={(pack) => change({ pack })} />
      </Grid>
      <Switch
        label="Private league"
        hint="Only its staff and players can see the league, its tables and its games."
        checked={settings.visibility === 'private'}
        onChange={(hidden) => change({ visibility: hidden ? 'private' : 'public' })}
      />
      <CardChoice
        label="Ruleset"
        options={LEAGUE_PRESETS.map((value) => ({ value, ...LEAGUE_PRESET_INFO[value] }))}
        value={settings.preset}
        onChange={(preset) => change({ preset, rules: {} })}
      />
      <More title="Adjust the rules">
        <RulesEditor
          mode={settings.mode}
          base={LEAGUE_PRESET_INFO[settings.preset].rules}
          changes={settings.rules}
          onChange={(rules) => change({ rules })}
        />
      </More>
    </Form>
  );
}
