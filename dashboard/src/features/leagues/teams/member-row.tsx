import type { ClaimLink, LeagueTeam, LeagueViewer, TeamMember } from '@tradecraft/contracts';
import { type ReactNode, useState } from 'react';
import { rich, t } from '../../../i18n';
import { ActionButton, Dialog, DialogButton, Form, LocalTime, Row, Select, Stack } from '../../../ui';
import { requestAndReload } from '../shared/live';
import { captains, SharedLink } from '../shared/parts';
import { ClaimMark, RoleMark, squadRoleOptions } from './team-card';
import { teamOptions, useAllTeams } from './team-picker';
import styles from './teams.module.css';

interface MemberProps {
  team: LeagueTeam;
  member: TeamMember;
}

const paramsOf = ({ team, member }: MemberProps) => ({
  league: team.league,
  team: team.id,
  person: member.id,
});

function MemberForm({ close, ...props }: MemberProps & { close: () => void }) {
  const { team, member } = props;
  const teams = useAllTeams(team.league).data ?? [team];
  const [role, setRole] = useState(member.role);
  const [destination, setDestination] = useState(team.id);
  const params = paramsOf(props);
  const body = { role, team: destination === team.id ? undefined : destination };
  return (
    <Form
      submit={t('teams.member.save')}
      onSubmit={() =>
        requestAndReload('PATCH /leagues/:league/teams/:team/members/:person', { params, body }).then(close)
      }
      actions={
        <ActionButton
          variant="danger"
          action={() => requestAndReload('DELETE /leagues/:league/teams/:team/members/:person', { params })}
          warning={{
            title: t('teams.member.removeQuestion', { name: member.name }),
            body: t('teams.member.removeWarning', { team: team.name }),
            action: t('teams.member.remove'),
            danger: true,
          }}
        >
          {t('teams.member.removeFromTeam')}
        </ActionButton>
      }
    >
      <Select label={t('teams.member.role')} options={squadRoleOptions()} value={role} onChange={setRole} />
      <Select
        label={t('teams.member.team')}
        hint={t('teams.member.teamHint')}
        options={teamOptions(teams)}
        value={destination}
        onChange={setDestination}
      />
    </Form>
  );
}

export function MemberRow({
  you,
  children,
  ...props
}: MemberProps & { you: LeagueViewer; children: ReactNode }) {
  const { team, member } = props;
  const { name, claim } = member;
  const [link, setLink] = useState<ClaimLink>();
  const params = paramsOf(props);
  const mayLink = !member.erased && (you.organiser || (captains(you, team.id) && claim !== 'claimed'));

  return (
    <li className={styles.member}>
      <Stack gap={1}>
        <p>
          <b>
            <bdi>{name}</bdi>
          </b>{' '}
          <RoleMark role={member.role} />
        </p>
        <Row>
          <ClaimMark claim={claim} />
          {member.email && <small className="muted">{member.email}</small>}
        </Row>
      </Stack>
      <Row>
        {mayLink && (
          <ActionButton
            size="small"
            aria-label={t('teams.member.newLinkFor', { name })}
            action={async () =>
              setLink(
                await requestAndReload('POST /leagues/:league/teams/:team/members/:person/claim-link', {
                  params,
                }),
              )
            }
          >
            {t('teams.member.newLink')}
          </ActionButton>
        )}
        {mayLink && claim === 'link-out' && (
          <ActionButton
            size="small"
            aria-label={t('teams.member.revokeLinkOf', { name })}
            action={() =>
              requestAndReload('DELETE /leagues/:league/teams/:team/members/:person/claim-link', { params })
            }
            warning={{
              title: t('teams.member.revokeQuestion', { name }),
              body: t('teams.member.revokeWarning'),
              action: t('teams.member.revoke'),
              danger: true,
            }}
          >
            {t('teams.member.revoke')}
          </ActionButton>
        )}
        {children}
        {you.organiser && (
          <DialogButton
            size="small"
            aria-label={t('teams.member.editPlayer', { name })}
            heading={name}
            content={(close) => <MemberForm {...props} close={close} />}
          >
            {t('teams.member.edit')}
          </DialogButton>
        )}
      </Row>
      {link && (
        <Dialog title={t('teams.links.linkFor', { name })} onClose={() => setLink(undefined)}>
          <p>{rich('teams.member.linkHelp', { name, time: <LocalTime at={link.expiresAt} /> })}</p>
          <SharedLink label={t('teams.member.claimLink')} path={link.path} />
        </Dialog>
      )}
    </li>
  );
}
