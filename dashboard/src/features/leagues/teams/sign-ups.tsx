import type { LeagueView, TeamSignUp } from '@tradecraft/contracts';
import { useState } from 'react';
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
import { changeLeague, useLivePages } from '../shared/live';
import { SharedLink } from '../shared/parts';
import { RoleMark, SquadCard } from './team-card';

const STATUSES = [
  { value: 'pending', label: 'Waiting' },
  { value: 'approved', label: 'Approved' },
  { value: 'declined', label: 'Declined' },
] as const;

function SignUpLink({ league }: { league: LeagueView }) {
  const path = league.signUps?.path;
  const renew = () => changeLeague(league.id, 'put', '/sign-up-link');
  if (!path) {
    return (
      <EmptyState
        title="Sign-ups are closed"
        action={
          <ActionButton variant="primary" action={renew}>
            Open sign-ups
          </ActionButton>
        }
      >
        Open them to get a link for captains. No team is in the league until you approve it.
      </EmptyState>
    );
  }
  return (
    <Panel>
      <SharedLink label="Sign-up link" path={path} />
      <Row>
        <ActionButton
          action={renew}
          warning={{
            title: 'Replace the sign-up link?',
            body: 'The present link stops working.',
            action: 'Replace it',
          }}
        >
          Replace the link
        </ActionButton>
        <ActionButton
          action={() => changeLeague(league.id, 'delete', '/sign-up-link')}
          warning={{
            title: 'Close sign-ups?',
            body: 'The link stops working. You can still approve the teams that are waiting.',
            action: 'Close them',
          }}
        >
          Close sign-ups
        </ActionButton>
      </Row>
    </Panel>
  );
}

function Application({ league, signUp }: { league: LeagueView; signUp: TeamSignUp }) {
  const { id, name, captain, teammates, status, createdAt } = signUp;
  const decide = (approve: boolean) =>
    changeLeague(league.id, 'post', `/sign-ups/${id}/decision`, { approve });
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
              aria-label={`Approve ${name}`}
              action={() => decide(true)}
            >
              Approve
            </ActionButton>
            <ActionButton
              size="small"
              aria-label={`Decline ${name}`}
              action={() => decide(false)}
              warning={{
                title: `Decline ${name}?`,
                body: 'Its captain sees this on the sign-up page, and can sign up again.',
                action: 'Decline',
                danger: true,
              }}
            >
              Decline
            </ActionButton>
          </Row>
        </li>
      )}
    </SquadCard>
  );
}

export function SignUps({ league }: { league: LeagueView }) {
  const [status, setStatus] = useState<TeamSignUp['status']>('pending');
  const [q, searchField] = useSearchField('Search sign-ups');
  const query = useLivePages<TeamSignUp>(`/leagues/${league.id}/sign-ups`, { status, q });
  return (
    <>
      <SignUpLink league={league} />
      <Toolbar>
        <Segmented label="Show" hideLabel options={STATUSES} value={status} onChange={setStatus} />
        {searchField}
      </Toolbar>
      <Paged
        query={query}
        empty={
          <EmptyState title="No sign-ups here">
            A team appears under Waiting as soon as its captain sends the form.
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
