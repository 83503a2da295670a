import type { LeagueView, TeamSignUp } from '@tradecraft/contracts';
import { useState } from 'react';
import { useRoutePages } from '../../../api';
import { t } from '../../../i18n';
import {
  ActionButton,
  EmptyState,
  Grid,
  LocalTime,
  Paged,
  Panel,
  Row,
  Segmented,
  Toolbar,
  useSearchField,
} from '../../../ui';
import { requestAndReload } from '../shared/live';
import { SharedLink } from '../shared/parts';
import { RoleMark, SquadCard } from './team-card';

const STATUSES = ['pending', 'approved', 'declined'] as const;

function SignUpLink({ league }: { league: LeagueView }) {
  const path = league.signUps?.path;
  const params = { league: league.id };
  const renew = () => requestAndReload('PUT /leagues/:league/sign-up-link', { params });
  if (!path) {
    return (
      <EmptyState
        title={t('teams.signUps.signUpsClosed')}
        action={
          <ActionButton variant="primary" action={renew}>
            {t('teams.signUps.openSignUps')}
          </ActionButton>
        }
      >
        {t('teams.signUps.signUpsClosedHelp')}
      </EmptyState>
    );
  }
  return (
    <Panel>
      <SharedLink label={t('teams.signUps.signUpLink')} path={path} />
      <Row>
        <ActionButton
          action={renew}
          warning={{
            title: t('teams.signUps.replaceSignUpLinkQuestion'),
            body: t('teams.signUps.replaceLinkWarning'),
            action: t('teams.signUps.replaceLink'),
          }}
        >
          {t('teams.signUps.replaceLink')}
        </ActionButton>
        <ActionButton
          action={() => requestAndReload('DELETE /leagues/:league/sign-up-link', { params })}
          warning={{
            title: t('teams.signUps.closeSignUpsQuestion'),
            body: t('teams.signUps.closeSignUpsWarning'),
            action: t('teams.signUps.closeSignUps'),
          }}
        >
          {t('teams.signUps.closeSignUps')}
        </ActionButton>
      </Row>
    </Panel>
  );
}

function Application({ league, signUp }: { league: LeagueView; signUp: TeamSignUp }) {
  const { id, name, captain, teammates, status, createdAt } = signUp;
  const decide = (approve: boolean) =>
    requestAndReload('POST /leagues/:league/sign-ups/:signUp/decision', {
      params: { league: league.id, signUp: id },
      body: { approve },
    });
  return (
    <SquadCard
      title={<bdi>{name}</bdi>}
      action={
        <small className="muted">
          <LocalTime at={createdAt} format="relative" />
        </small>
      }
    >
      {[{ ...captain, role: 'captain' as const }, ...teammates].map((player, index) => (
        <li key={index}>
          <span>
            <bdi>{player.name}</bdi> <RoleMark role={player.role} />{' '}
            <small className="muted">{player.email}</small>
          </span>
        </li>
      ))}
      {status === 'pending' && (
        <li>
          <Row>
            <ActionButton
              size="small"
              variant="primary"
              aria-label={t('teams.signUps.approveTeam', { name })}
              action={() => decide(true)}
            >
              {t('teams.signUps.approve')}
            </ActionButton>
            <ActionButton
              size="small"
              aria-label={t('teams.signUps.declineTeam', { name })}
              action={() => decide(false)}
              warning={{
                title: t('teams.signUps.declineQuestion', { name }),
                body: t('teams.signUps.declineWarning'),
                action: t('teams.signUps.decline'),
                danger: true,
              }}
            >
              {t('teams.signUps.decline')}
            </ActionButton>
          </Row>
        </li>
      )}
    </SquadCard>
  );
}

export function SignUps({ league }: { league: LeagueView }) {
  const [status, setStatus] = useState<TeamSignUp['status']>('pending');
  const [q, searchField] = useSearchField(t('teams.signUps.searchSignUps'));
  const query = useRoutePages('GET /leagues/:league/sign-ups', {
    params: { league: league.id },
    query: { status, q },
  });
  return (
    <>
      <SignUpLink league={league} />
      <Toolbar>
        <Segmented
          label={t('teams.signUps.show')}
          hideLabel
          options={STATUSES.map((value) => ({ value, label: t(`teams.signUps.status.${value}`) }))}
          value={status}
          onChange={setStatus}
        />
        {searchField}
      </Toolbar>
      <Paged
        query={query}
        empty={
          <EmptyState title={t('teams.signUps.noSignUpsHere')}>
            {t('teams.signUps.noSignUpsHereHelp')}
          </EmptyState>
        }
      >
        {(signUps) => (
          <Grid min="19rem">
            {signUps.map((signUp) => (
              <Application key={signUp.id} league={league} signUp={signUp} />
            ))}
          </Grid>
        )}
      </Paged>
    </>
  );
}
