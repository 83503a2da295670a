import {
  LEAGUE_LIMITS,
  LEAGUE_PRESET_RULES,
  LEAGUE_PRESETS,
  type LeagueChanges,
  type LeagueView,
  usualPack,
} from '@tradecraft/contracts';
import { useState } from 'react';
import { useRoute } from '../../../api';
import { t } from '../../../i18n';
import { packTitle } from '../../../i18n/pack-title';
import { CardChoice, Field, Form, Grid, LanguageSelect, More, Select, Switch, TextArea } from '../../../ui';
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
        label={t('leagues.form.name')}
        required
        dir="auto"
        maxLength={LEAGUE_LIMITS.nameLength}
        value={name}
        onChange={(event) => onChange({ name: event.target.value })}
      />
      <TextArea
        label={t('leagues.form.description')}
        placeholder={t('leagues.form.descriptionPlaceholder')}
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
  const packs = useRoute('GET /packs', {}).data?.items ?? [];
  const chosen = [pack ?? []].flat().join();
  const options = [
    { value: '', label: t('leagues.form.usualCards') },
    ...packs.map(({ id, name, size, kind }) => ({
      value: id,
      label: t('leagues.form.pack', { name: packTitle({ id, name }), size, kind }),
    })),
  ];
  // A mix of packs, or another organiser's own pack, is not among those offered.
  if (!options.some(({ value }) => value === chosen))
    options.push({ value: chosen, label: t('leagues.form.keepCurrentCards') });
  return (
    <Select
      label={t('leagues.form.cards')}
      options={options}
      value={chosen}
      onChange={(id) => onChange(id || null)}
    />
  );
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
          label={t('leagues.form.timeZone')}
          hint={t('leagues.form.timeZoneHint')}
          options={zones.map((value) => ({ value, label: zoneName(value) }))}
          value={settings.timeZone}
          onChange={(timeZone) => change({ timeZone })}
        />
        <LanguageSelect
          label={t('leagues.form.language')}
          hint={t('leagues.form.languageHint')}
          value={settings.language}
          onChange={(language) => change({ language })}
        />
      </Grid>
      <Switch
        label={t('leagues.form.privateLeague')}
        hint={t('leagues.form.privateLeagueHint')}
        checked={settings.visibility === 'private'}
        onChange={(hidden) => change({ visibility: hidden ? 'private' : 'public' })}
      />
      <CardChoice
        label={t('leagues.form.ruleset')}
        options={LEAGUE_PRESETS.map((value) => ({
          value,
          title: t(`term.preset.${value}.title`),
          text: t(`term.preset.${value}.text`),
        }))}
        value={settings.preset}
        onChange={(preset) => change({ preset, rules: {} })}
      />
      <div>
        <More title={t('leagues.form.modeAndCards')}>
          <Grid min="14rem">
            <Select
              label={t('leagues.form.wayPlay')}
              options={MODES.map((value) => ({ value, label: t(`term.mode.${value}.name`) }))}
              value={settings.mode}
              onChange={(mode) => change({ mode, pack: usualPack(mode, settings.language) ?? null })}
            />
            <PackField pack={settings.pack} onChange={(pack) => change({ pack })} />
          </Grid>
        </More>
        <More title={t('leagues.form.adjustRules')}>
          <RulesEditor
            mode={settings.mode}
            base={LEAGUE_PRESET_RULES[settings.preset]}
            changes={settings.rules}
            onChange={(rules) => change({ rules })}
          />
        </More>
      </div>
    </Form>
  );
}
