'use client';
import { LEAGUE_LIMITS, type Medium, type NightKind } from '@tradecraft/contracts';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { currentMe, request, sessionChanged } from '../../api';
import { locale, ownZone, t } from '../../i18n';
import { CardChoice, Field, Form, Page, useLocationPart } from '../../ui';

const proposedName = () =>
  t('nights.new.proposedName', { weekday: new Date().toLocaleDateString(locale, { weekday: 'long' }) });

export function NewNightScreen() {
  const router = useRouter();
  const isPrerendered = useLocationPart('origin') === null;
  const [kind, setKind] = useState<NightKind>('mixer');
  const [medium, setMedium] = useState<Medium>('phones');

  async function host(typed: string) {
    // A host is asked for their own name only if they play.
    if (!(await currentMe()).person)
      await request('POST /guests', { body: { name: t('nights.new.hostName') } });
    const timeZone = ownZone();
    try {
      const { id } = await request('POST /nights', {
        body: { name: typed.trim() || proposedName(), kind, medium, timeZone },
      });
      router.push(`/nights/${id}/host`);
    } finally {
      await sessionChanged();
    }
  }

  return (
    <Page narrow title={t('nights.new.title')} lead={t('nights.new.lead')}>
      <Form submit={t('nights.new.submit')} onSubmit={(value) => host(value('name'))}>
        <Field
          label={t('nights.new.name')}
          name="name"
          placeholder={isPrerendered ? undefined : proposedName()}
          maxLength={LEAGUE_LIMITS.nameLength}
          dir="auto"
        />
        <CardChoice
          label={t('nights.new.kind')}
          options={[
            { value: 'mixer', title: t('nights.new.mixer'), text: t('nights.new.mixerText') },
            { value: 'teams', title: t('nights.new.teams'), text: t('nights.new.teamsText') },
          ]}
          value={kind}
          onChange={setKind}
        />
        <CardChoice
          label={t('nights.new.medium')}
          options={[
            { value: 'phones', title: t('nights.medium.phones'), text: t('nights.new.phonesText') },
            { value: 'box', title: t('nights.medium.box'), text: t('nights.new.boxText') },
          ]}
          value={medium}
          onChange={setMedium}
        />
        <p className="muted">{t('nights.new.proposal')}</p>
      </Form>
    </Page>
  );
}
