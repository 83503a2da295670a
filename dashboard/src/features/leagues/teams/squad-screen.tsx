'use client';
import { type LeagueTeam, type LeagueView, LIMITS, type SquadRole } from '@tradecraft/contracts';
import { Pencil, UserPlus } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { request, useRoute } from '../../../api';
import { t } from '../../../i18n';
import {
  ActionButton,
  Button,
  DialogButton,
  Field,
  Form,
  LoadedPage,
  Page,
  Panel,
  Row,
  Select,
  usePathSegment,
} from '../../../ui';
import { MemberButtons } from '../roster/member-buttons';
import { RosterNotice, TeamOffice } from '../roster/team-office';
import { requestAndReload, useLeagueOfPage } from '../shared/live';
import { captains, LeagueLink } from '../shared/parts';
import { MemberRow } from './member-row';
import { squadRoleOptions } from './team-card';
import { TeamNameField } from './team-list';

function OrganiserTools({ team }: { team: LeagueTeam }) {
  const router = useRouter();
  const params = { league: team.league, team: team.id };
  return (
    <Row>
      <DialogButton
        icon={<UserPlus />}
        heading={t('teams.squad.addPlayer')}
        content={(close) => (
          <Form
            submit={t('teams.squad.addPlayerLabel')}
            onSubmit={(value) =>
              requestAndReload('POST /leagues/:league/teams/:team/members', {
                params,
                body: {
                  name: value('name'),
                  email: value('email') || undefined,
                  role: value('role') as SquadRole,
                },
              }).then(close)
            }
          >
            <Field
              name="name"
              label={t('teams.squad.name')}
              required
              dir="auto"
              maxLength={LIMITS.nameLength}
            />
            <Field
              name="email"
              type="email"
              label={t('teams.squad.eMailAddress')}
              hint={t('teams.squad.eMailAddressHint')}
            />
            <Select name="role" label={t('teams.squad.role')} options={squadRoleOptions()} />
          </Form>
        )}
      >
        {t('teams.squad.addPlayer')}
      </DialogButton>
      <DialogButton
        icon={<Pencil />}
        heading={t('teams.squad.renameTeam')}
        content={(close) => (
          <Form
            submit={t('teams.squad.rename')}
            onSubmit={(value) =>
              requestAndReload('PATCH /leagues/:league/teams/:team', {
                params,
                body: { name: value('name') },
              }).then(close)
            }
          >
            <TeamNameField name={team.name} />
          </Form>
        )}
      >
        {t('teams.squad.rename')}
      </DialogButton>
      <ActionButton
        variant="danger"
        action={async () => {
          await request('DELETE /leagues/:league/teams/:team', { params });
          router.replace(`/leagues/${team.league}?tab=teams`);
        }}
        warning={{
          title: t('teams.squad.deleteQuestion', { team: team.name }),
          body: t('teams.squad.deleteTeamWarning'),
          action: t('teams.squad.deleteTeam'),
          danger: true,
        }}
      >
        {t('teams.squad.deleteTeam')}
      </ActionButton>
    </Row>
  );
}

function Squad({ league }: { league: LeagueView }) {
  const id = usePathSegment(3);
  const query = useRoute(
    'GET /leagues/:league/teams/:team',
    id ? { params: { league: league.id, team: id } } : null,
  );
  return (
    <LoadedPage narrow title={t('teams.squad.team')} query={query}>
      {(team) => (
        <Page
          narrow
          eyebrow={<LeagueLink league={league} />}
          title={team.name}
          lead={t('clubs.team.lead', {
            count: team.members.length,
            least: league.rosterRules.smallest,
            most: league.rosterRules.largest,
          })}
          actions={
            <>
              <Button href={`/leagues/${league.id}?tab=teams`}>{t('teams.squad.allTeams')}</Button>
              <Button href={`/teams/${team.id}`}>{t('teams.squad.ratingGames')}</Button>
            </>
          }
        >
          <RosterNotice league={league} team={team} />
          <Panel>
            <ul className="plain-list">
              {team.members.map((member) => (
                <MemberRow key={member.id} you={league.you} team={team} member={member}>
                  <MemberButtons {...{ league, team, member }} />
                </MemberRow>
              ))}
            </ul>
            {(league.you.organiser || captains(league.you, team.id)) &&
              team.members.some(({ claim }) => claim && claim !== 'claimed') && (
                <small className="muted">{t('teams.squad.linksHint')}</small>
              )}
          </Panel>
          {league.you.organiser && <OrganiserTools team={team} />}
          <TeamOffice league={league} team={team} />
        </Page>
      )}
    </LoadedPage>
  );
}

export function SquadScreen() {
  return (
    <LoadedPage narrow title={t('teams.squad.team')} query={useLeagueOfPage()}>
      {(league) => <Squad league={league} />}
    </LoadedPage>
  );
}
