'use client';
import { MIXER_SIDE, NIGHT_LIMITS, TEAM_FORMATS, type TeamFormat } from '@tradecraft/contracts';
import { useState } from 'react';
import { t } from '../../../i18n';
import { DialogButton, Form, NumberField, Select, Switch } from '../../../ui';
import { sendToNight } from '../live';

/** Up to so many people make few enough teams for all to meet in an evening. */
const ALL_MEET_UP_TO = 13;

interface MakeTeamsProps {
  night: string;
  people: number;
}

function TeamsForm({ night, people, onDone }: MakeTeamsProps & { onDone: () => void }) {
  const [size, setSize] = useState(people < 9 ? 2 : 3);
  const [balanced, setBalanced] = useState(false);
  const [format, setFormat] = useState<TeamFormat>(people <= ALL_MEET_UP_TO ? 'round-robin' : 'swiss');
  return (
    <Form
      submit={t('nights.teams.make')}
      onSubmit={() => sendToNight(night, { type: 'make-teams', size, balanced, format }).then(onDone)}
    >
      <NumberField
        label={t('nights.teams.size')}
        min={MIXER_SIDE.least}
        max={NIGHT_LIMITS.teamSize}
        value={size}
        onChange={setSize}
      />
      <Select
        label={t('nights.teams.format')}
        hint={t(`term.format.${format}.text`)}
        options={TEAM_FORMATS.map((value) => ({ value, label: t(`term.format.${value}.title`) }))}
        value={format}
        onChange={setFormat}
      />
      <Switch
        label={t('nights.teams.balanced')}
        hint={t('nights.teams.balancedHint')}
        checked={balanced}
        onChange={setBalanced}
      />
    </Form>
  );
}

export function MakeTeams({ again, ...props }: MakeTeamsProps & { again?: boolean }) {
  return (
    <DialogButton
      variant={again ? 'secondary' : 'primary'}
      heading={t('nights.teams.make')}
      content={(close) => <TeamsForm {...props} onDone={close} />}
    >
      {again ? t('nights.teams.again') : t('nights.teams.make')}
    </DialogButton>
  );
}
