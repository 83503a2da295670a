'use client';
import type { TeamInvitation } from '@tradecraft/contracts';
import { reload, request, useRoute } from '../../../api';
import { listOf, t } from '../../../i18n';
import {
  Button,
  EmptyState,
  Form,
  LoadedPage,
  Notice,
  Page,
  Panel,
  requirePerson,
  Row,
  useLocationPart,
} from '../../../ui';
import { KeepYourPlace } from '../../account/keep-your-place';
import { IncompleteLink } from '../shared/incomplete-link';

/** Whoever waits for approval is not in the league yet, so may not follow its topic. */
const ASK_AGAIN_MS = 10_000;

interface InvitationProps {
  token: string;
  invitation: TeamInvitation;
}

function Answer({
  token,
  invitation: { league, team, yourTeam, yours, problem, needsApproval },
}: InvitationProps) {
  async function join() {
    if (!(await requirePerson())) return;
    await request('POST /invitations/:token', { params: { token } });
    await reload('GET /invitations/:token', { params: { token } });
  }

  if (yourTeam) {
    return (
      <EmptyState
        title={t('clubs.invitation.joined', { team: yourTeam.name })}
        action={
          <Row>
            <Button variant="primary" href="/me/matches">
              {t('clubs.invitation.myMatches')}
            </Button>
            <Button href={`/leagues/${league.id}/teams/${yourTeam.id}`}>{t('clubs.myTeam')}</Button>
          </Row>
        }
      >
        {t(yourTeam.id === team.id ? 'clubs.invitation.joinedHelp' : 'clubs.invitation.otherTeamHelp')}
      </EmptyState>
    );
  }
  if (yours?.status === 'pending') return <Notice tone="good">{t('clubs.invitation.pending')}</Notice>;
  if (problem) return <Notice>{problem}</Notice>;
  return (
    <Panel>
      {yours?.status === 'declined' && <Notice>{t('clubs.invitation.declined')}</Notice>}
      <Form
        submit={t(needsApproval ? 'clubs.invitation.ask' : 'clubs.invitation.join', { team: team.name })}
        onSubmit={join}
      >
        {needsApproval && <p className="muted">{t('clubs.invitation.approvalHint')}</p>}
      </Form>
    </Panel>
  );
}

export function InvitationScreen() {
  const token = useLocationPart('hash')?.slice(1);
  const query = useRoute('GET /invitations/:token', token ? { params: { token } } : null, null, {
    refetchInterval: ({ state }) => state.data?.yours?.status === 'pending' && ASK_AGAIN_MS,
  });
  if (token === '') return <IncompleteLink title={t('clubs.invitation.title')} />;
  return (
    <LoadedPage narrow title={t('clubs.invitation.title')} query={query}>
      {(invitation) => (
        <Page
          narrow
          eyebrow={t('clubs.invitation.title')}
          title={invitation.team.name}
          lead={t('clubs.invitation.lead', {
            captains: listOf(invitation.captains.map(({ name }) => name)),
            league: invitation.league.name,
          })}
        >
          <div role="status">{token && <Answer token={token} invitation={invitation} />}</div>
          {(invitation.yourTeam ?? invitation.yours) && <KeepYourPlace page={`/invitation#${token}`} />}
        </Page>
      )}
    </LoadedPage>
  );
}
