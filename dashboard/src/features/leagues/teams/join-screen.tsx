'use client';
import { LIMITS, type PoolSignUp, type SignUpForm } from '@tradecraft/contracts';
import { useState } from 'react';
import { reload, request, sessionChanged, useMe, useRoute } from '../../../api';
import { rich, t } from '../../../i18n';
import {
  Button,
  EmptyState,
  Field,
  Form,
  type FormValues,
  LoadedPage,
  Notice,
  Page,
  Panel,
  Row,
  Segmented,
  TextArea,
  useLocationPart,
} from '../../../ui';
import { KeepYourPlace } from '../../account/keep-your-place';
import { OwnEntry } from '../pool/own-entry';
import { IncompleteLink } from '../shared/incomplete-link';
import { Prose } from '../shared/parts';
import { playersIn, TeamNameField } from './team-list';

/** Whoever waits for approval is not in the league yet, so may not follow its topic. */
const ASK_AGAIN_MS = 10_000;

function Application({ token, form }: { token: string; form: SignUpForm }) {
  const { person } = useMe();
  const { league, yours, team, closed, pool } = form;
  const isFounder = yours?.status === 'approved';
  const [chosen, choose] = useState<'withTeam' | 'alone'>();
  const way = pool && !team ? (chosen ?? (pool.yours && !yours ? 'alone' : 'withTeam')) : 'withTeam';

  async function sendAlone(body: PoolSignUp) {
    await request('PUT /sign-ups/:token/pool', { params: { token }, body });
    await reload('GET /sign-ups/:token', { params: { token } });
  }

  async function send(value: FormValues) {
    if (!person) {
      await request('POST /guests', { body: { name: value('captain') } });
      await sessionChanged();
    }
    const params = { token };
    await request('POST /sign-ups/:token', {
      params,
      body: {
        name: value('name'),
        email: value('email') || undefined,
        teammates: playersIn(value('teammates')),
      },
    });
    await reload('GET /sign-ups/:token', { params });
    scrollTo(0, 0);
  }

  return (
    <Page
      narrow
      eyebrow={way === 'alone' ? t('clubs.pool.signUp') : t('teams.join.signUpTeam')}
      title={league.name}
      lead={league.description && <Prose text={league.description} />}
    >
      {pool && !team && !closed && (
        <Segmented
          label={t('clubs.pool.how')}
          hint={way === 'alone' && t('clubs.pool.aloneHint')}
          options={(['withTeam', 'alone'] as const).map((value) => ({
            value,
            label: t(`clubs.pool.${value}`),
          }))}
          value={way}
          onChange={choose}
        />
      )}
      {way === 'alone' ? (
        <>
          <OwnEntry league={league.id} yours={pool?.yours ?? null} send={sendAlone} />
          {pool?.yours?.approved && (
            <Row>
              <Button variant="primary" href="/me/matches">
                {t('teams.join.goMyMatches')}
              </Button>
              <Button href={`/leagues/${league.id}`}>{t('teams.join.seeLeague')}</Button>
            </Row>
          )}
        </>
      ) : team ? (
        <EmptyState
          title={t(isFounder ? 'teams.join.approved' : 'clubs.invitation.joined', { team: team.name })}
          action={
            <Row>
              <Button variant="primary" href="/me/matches">
                {t('teams.join.goMyMatches')}
              </Button>
              <Button href={`/leagues/${league.id}/teams/${team.id}`}>{t('clubs.myTeam')}</Button>
            </Row>
          }
        >
          {t(isFounder ? 'teams.join.approvedHelp' : 'clubs.invitation.joinedHelp')}
        </EmptyState>
      ) : (
        <>
          <div role="status">
            {yours?.status === 'pending' && (
              <Notice tone="good">{rich('teams.join.pending', { team: yours.name })}</Notice>
            )}
            {yours?.status === 'declined' && (
              <Notice>
                {rich(closed ? 'teams.join.declinedForGood' : 'teams.join.declined', { team: yours.name })}
              </Notice>
            )}
          </div>
          {closed ? (
            <p className="muted">{t('teams.join.closed')}</p>
          ) : (
            <Panel>
              <Form
                submit={yours?.status === 'pending' ? t('teams.join.updateSignUp') : t('teams.join.signUp')}
                onSubmit={send}
              >
                <TeamNameField name={yours?.name} />
                {person ? (
                  <p>{rich('teams.join.captain', { name: person.name })}</p>
                ) : (
                  <Field
                    name="captain"
                    label={t('teams.join.yourName')}
                    hint={t('teams.join.yourNameHint')}
                    required
                    dir="auto"
                    maxLength={LIMITS.nameLength}
                  />
                )}
                <Field
                  name="email"
                  type="email"
                  label={t('teams.join.email')}
                  hint={t('teams.join.emailHint')}
                  defaultValue={yours?.captain.email ?? ''}
                />
                <TextArea
                  name="teammates"
                  label={t('teams.join.teammates')}
                  hint={t('teams.join.teammatesHint')}
                  rows={4}
                  required
                  defaultValue={yours?.teammates.map(({ name }) => name).join('\n')}
                />
              </Form>
            </Panel>
          )}
        </>
      )}
      {(pool?.yours ?? (yours && yours.status !== 'declined')) && <KeepYourPlace page={`/join#${token}`} />}
    </Page>
  );
}

export function JoinScreen() {
  const token = useLocationPart('hash')?.slice(1);
  const query = useRoute('GET /sign-ups/:token', token ? { params: { token } } : null, null, {
    refetchInterval: ({ state }) =>
      (state.data?.yours?.status === 'pending' || state.data?.pool?.yours?.approved === false) &&
      ASK_AGAIN_MS,
  });
  if (token === '') return <IncompleteLink title={t('teams.join.signUpTeam')} />;
  return (
    <LoadedPage narrow title={t('teams.join.signUpTeam')} query={query}>
      {(form) => token && <Application token={token} form={form} />}
    </LoadedPage>
  );
}
