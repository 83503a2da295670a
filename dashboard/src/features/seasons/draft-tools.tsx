import type { SeasonChanges } from '@tradecraft/contracts';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { request } from '../../api';
import { locale, t } from '../../i18n';
import { ActionButton, Form, More, Notice, Switch, toast, useAction } from '../../ui';
import { useIsLocked } from '../leagues/roster/roster-rules';
import { requestAndReload } from '../leagues/shared/live';
import { NextStep } from '../leagues/shared/parts';
import { zoneName } from '../leagues/shared/times';
import type { DraftProps } from './draft-divisions';
import { SeasonFields, type SeasonSettings } from './season-form';
import styles from './seasons.module.css';

export const changeSeason = ({ league, season }: Omit<DraftProps, 'draft'>, body: SeasonChanges) =>
  requestAndReload('PATCH /leagues/:league/seasons/:season', {
    params: { league: league.id, season: season.id },
    body,
  });

/** A time on the league's wall clock, written as the reader writes dates. */
const wallTime = (time: string) =>
  new Date(`${time}Z`).toLocaleString(locale, { dateStyle: 'full', timeStyle: 'short', timeZone: 'UTC' });

function StartStep({ league, season, draft }: DraftProps) {
  const router = useRouter();
  const params = { league: league.id, season: season.id };
  const words = { season: season.name };
  const count = (answer: boolean | null) => draft.teams.filter(({ plays }) => plays === answer).length;
  const first = draft.plan.stages[0]?.schedule?.firstRound;
  const isReady = draft.problems.length === 0;
  return (
    <NextStep
      title={t(isReady ? 'seasons.draft.ready' : 'seasons.draft.notReady', words)}
      actions={
        <>
          <ActionButton
            variant="primary"
            disabled={!isReady}
            action={async () => {
              await requestAndReload('POST /leagues/:league/seasons/:season/start', {
                params,
                body: { preview: draft.preview },
              });
              router.push(`/leagues/${league.id}`);
            }}
            warning={{
              title: t('seasons.draft.startQuestion', words),
              body: t('seasons.draft.startWarning'),
              action: t('seasons.draft.start'),
            }}
          >
            {t('seasons.draft.start')}
          </ActionButton>
          <ActionButton
            action={async () => {
              await request('DELETE /leagues/:league/seasons/:season', { params });
              router.replace(`/leagues/${league.id}?tab=seasons`);
            }}
            warning={{
              title: t('seasons.draft.discardQuestion', words),
              body: t('seasons.draft.discardWarning'),
              action: t('seasons.draft.discard'),
              danger: true,
            }}
          >
            {t('seasons.draft.discard')}
          </ActionButton>
        </>
      }
    >
      {!isReady && (
        <ul className={styles.problems}>
          {draft.problems.map((problem) => (
            <li key={problem}>{problem}</li>
          ))}
        </ul>
      )}
      <p className="muted">
        {draft.follows &&
          t('seasons.draft.answers', { yes: count(true), no: count(false), silent: count(null) })}{' '}
        {first && t('seasons.draft.firstRound', { time: wallTime(first), zone: zoneName(league.timeZone) })}
      </p>
    </NextStep>
  );
}

function Settings(props: DraftProps) {
  const { league, season, draft } = props;
  const [edited, setEdited] = useState<Partial<SeasonSettings>>({});
  const settings = { ...season, ...draft, divisions: season.divisions.map(({ name }) => name), ...edited };
  async function save() {
    await changeSeason(props, edited);
    setEdited({});
    toast(t('seasons.form.saved'));
  }
  return (
    <More title={t('seasons.form.settings')}>
      <Form submit={t('seasons.form.save')} onSubmit={save}>
        <SeasonFields
          {...{ league, settings }}
          teams={draft.teams.filter(({ division }) => division === 1)}
          onChange={(changes) => setEdited({ ...edited, ...changes })}
        />
      </Form>
    </More>
  );
}

/** What an organiser does with a season that is being prepared. */
export function DraftTools(props: DraftProps) {
  const { league, draft } = props;
  const keepSilent = useAction((keepsSilent: boolean) => changeSeason(props, { keepsSilent }));
  const unlock = () =>
    requestAndReload('PATCH /leagues/:league/roster-rules', {
      params: { league: league.id },
      body: { locksAt: null },
    });
  return (
    <>
      <StartStep {...props} />
      {useIsLocked(league) && (
        <Notice
          actions={
            <ActionButton size="small" action={unlock}>
              {t('seasons.draft.unlock')}
            </ActionButton>
          }
        >
          {t('seasons.draft.locked')}
        </Notice>
      )}
      <div>
        {draft.follows && (
          <Switch
            label={t('seasons.draft.keepsSilent')}
            hint={t('seasons.draft.keepsSilentHint')}
            checked={draft.keepsSilent}
            onChange={keepSilent.run}
          />
        )}
        <Settings {...props} />
      </div>
    </>
  );
}
