'use client';
import { FORMAT_INFO, MEDIA, MIXER_SIDE, NIGHT_LIMITS, type NightSettings } from '@tradecraft/contracts';
import { useState } from 'react';
import { t } from '../../../i18n';
import { Button, Form, Grid, More, NumberField, Row, Segmented, Stack, Switch, toast } from '../../../ui';
import { sendToNight } from '../live';
import { OrderButton } from '../parts';
import type { HostProps } from './host-props';

export function Settings({ night, desk, room }: HostProps) {
  const [changes, setChanges] = useState<Partial<NightSettings>>({});
  const shown = { ...desk.settings, ...changes };
  const set =
    <Name extends keyof NightSettings>(name: Name) =>
    (value: NightSettings[Name]) =>
      setChanges({ ...changes, [name]: value });
  const [isMixer, end] = [night.kind === 'mixer', t('nights.settings.end')];
  // A fixed draw can't be cut short.
  const hasWinner = room.round > 0 && FORMAT_INFO[desk.format].pairsEachRound;

  async function save() {
    await sendToNight(night.id, { type: 'change-settings', changes });
    setChanges({});
    toast(t('nights.settings.saved'));
  }

  return (
    <Stack gap={6}>
      <Form submit={t('nights.settings.save')} onSubmit={save}>
        <Grid min="12rem">
          {FORMAT_INFO[desk.format].pairsEachRound && (
            <NumberField
              label={t('nights.settings.rounds')}
              min={Math.max(1, room.round)}
              max={NIGHT_LIMITS.rounds}
              value={shown.rounds}
              onChange={set('rounds')}
            />
          )}
          <NumberField
            label={t('nights.settings.minutes')}
            hint={t('nights.settings.minutesHint')}
            min={1}
            max={NIGHT_LIMITS.roundMinutes}
            value={shown.roundMinutes}
            onChange={set('roundMinutes')}
            onClear={() => set('roundMinutes')(null)}
          />
          {isMixer && (
            <NumberField
              label={t('nights.settings.sideSize')}
              hint={t('nights.settings.sideSizeHint')}
              min={MIXER_SIDE.least}
              max={MIXER_SIDE.most}
              value={shown.sideSize}
              onChange={set('sideSize')}
            />
          )}
        </Grid>
        <Segmented
          label={t('nights.settings.medium')}
          options={MEDIA.map((value) => ({ value, label: t(`nights.medium.${value}`) }))}
          value={shown.medium}
          onChange={set('medium')}
        />
        {isMixer && (
          <More title={t('nights.settings.more')}>
            <Switch
              label={t('nights.settings.balanced')}
              checked={shown.balanced}
              onChange={set('balanced')}
            />
            <Switch
              label={t('nights.settings.final')}
              hint={t('nights.settings.finalHint')}
              checked={shown.final}
              onChange={set('final')}
            />
          </More>
        )}
      </Form>
      <Row>
        <Button href={`/leagues/${night.league}/settings`}>{t('nights.settings.league')}</Button>
        {desk.step !== 'none' && (
          <OrderButton
            variant="danger"
            night={night.id}
            order={{ type: 'end' }}
            warning={{
              title: end,
              body: t(hasWinner ? 'nights.settings.endBody' : 'nights.settings.callOffBody'),
              action: end,
              danger: true,
            }}
          >
            {end}
          </OrderButton>
        )}
      </Row>
    </Stack>
  );
}
