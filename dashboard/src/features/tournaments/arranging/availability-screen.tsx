'use client';
import { type Availability, DAY_MS, LEAGUE_LIMITS } from '@tradecraft/contracts';
import { Plus, X } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { remember, request, serverNow, useRoute } from '../../../api';
import { ownZone, t } from '../../../i18n';
import { Button, Field, Form, Link, LoadedPage, Page, Panel, Row, Select, toast } from '../../../ui';
import { wallClock, zoneName } from '../../leagues/shared/times';
import styles from './arranging.module.css';
import { UsualWeek } from './usual-week';

type Away = Availability['away'];

const dateIn = (days: number) => wallClock(serverNow() + days * DAY_MS).slice(0, 10);

function TimeAway({ away, onChange }: { away: Away; onChange: (away: Away) => void }) {
  return (
    <>
      {away.length === 0 && <p className="muted">{t('arranging.availability.neverAway')}</p>}
      {away.map((spell, index) => (
        <div key={index} className={styles.line}>
          {(['from', 'until'] as const).map((end) => (
            <Field
              key={end}
              type="date"
              required
              label={t(end === 'from' ? 'arranging.availability.firstDay' : 'arranging.availability.lastDay')}
              min={end === 'until' ? spell.from : undefined}
              value={spell[end]}
              onChange={({ target }) => onChange(away.with(index, { ...spell, [end]: target.value }))}
            />
          ))}
          <Button
            size="small"
            variant="quiet"
            icon={<X />}
            aria-label={t('arranging.availability.removeAway')}
            onClick={() => onChange(away.toSpliced(index, 1))}
          />
        </div>
      ))}
      {away.length < LEAGUE_LIMITS.spellsAway && (
        <Row>
          <Button icon={<Plus />} onClick={() => onChange([...away, { from: dateIn(7), until: dateIn(13) }])}>
            {t('arranging.availability.addAway')}
          </Button>
        </Row>
      )}
    </>
  );
}

function AvailabilityForm({ saved }: { saved: Availability | null }) {
  const router = useRouter();
  const [draft, setDraft] = useState<Availability>(() => ({
    timeZone: saved?.timeZone ?? ownZone(),
    weekly: saved?.weekly.toSorted((a, b) => a.day - b.day) ?? [],
    away: saved?.away.filter(({ until }) => until >= dateIn(-1)) ?? [],
  }));
  const change = (changes: Partial<Availability>) => setDraft({ ...draft, ...changes });
  const zones = [...new Set([draft.timeZone, 'UTC', ...Intl.supportedValuesOf('timeZone')])].sort();

  async function save() {
    remember('GET /me/availability', {}, await request('PUT /me/availability', { body: draft }));
    toast(t('arranging.availability.saved'));
    router.push('/me/matches');
  }

  return (
    <Form submit={t('arranging.availability.save')} onSubmit={save}>
      <Panel>
        <div>
          <h2>{t('arranging.availability.usual')}</h2>
          <p className="muted">{t('arranging.availability.usualHint')}</p>
        </div>
        <UsualWeek weekly={draft.weekly} onChange={(weekly) => change({ weekly })} />
        <Select
          label={t('arranging.availability.timeZone')}
          options={zones.map((value) => ({ value, label: zoneName(value) }))}
          value={draft.timeZone}
          onChange={(timeZone) => change({ timeZone })}
        />
      </Panel>
      <Panel>
        <h2>{t('arranging.availability.away')}</h2>
        <TimeAway away={draft.away} onChange={(away) => change({ away })} />
      </Panel>
    </Form>
  );
}

export function AvailabilityScreen() {
  const title = t('arranging.availability.title');
  return (
    <LoadedPage narrow title={title} query={useRoute('GET /me/availability', {})}>
      {({ availability }) => (
        <Page
          narrow
          title={title}
          lead={t('arranging.availability.lead')}
          eyebrow={<Link href="/me/matches">{t('arranging.availability.back')}</Link>}
        >
          <AvailabilityForm saved={availability} />
        </Page>
      )}
    </LoadedPage>
  );
}
