import type { ClaimLink, LeagueTeam, LeagueViewer, TeamMember } from '@tradecraft/contracts';
import { useState } from 'react';
import { ActionButton, Dialog, DialogButton, Form, LocalTime, Row, Select, Stack } from '../../../ui';
import { changeLeague } from '../shared/live';
import { captains, SharedLink } from '../shared/parts';
import { ClaimMark, RoleMark, SQUAD_ROLE_OPTIONS } from './team-card';
import { teamOptions, useAllTeams } from './team-picker';
import styles from './teams.module.css';

interface MemberProps {
  team: LeagueTeam;
  member: TeamMember;
}

const pathOf = ({ team, member }: MemberProps) => `/teams/${team.id}/members/${member.id}`;

function MemberForm({ close, ...props }: MemberProps & { close: () => void }) {
  const { team, member } = props;
  const teams = useAllTeams(team.league).data ?? [team];
  const [role, setRole] = useState(member.role);
  const [destination, setDestination] = useState(team.id);
  const changes = { role, team: destination === team.id ? undefined : destination };
  return (
    <Form
      submit="Save"
      onSubmit={() => changeLeague(team.league, 'patch', pathOf(props), changes).then(close)}
      actions={
        <ActionButton
          variant="danger"
          action={() => changeLeague(team.league, 'delete', pathOf(props))}
          warning={{
            title: `Remove ${member.name}?`,
            body: `They lose their place in ${team.name}. The games that they played stay.`,
            action: 'Remove',
            danger: true,
          }}
        >
          Remove from the team
        </ActionButton>
      }
    >
      <Select label="Role" options={SQUAD_ROLE_OPTIONS} value={role} onChange={setRole} />
      <Select
        label="Team"
        hint="Pick another to transfer them."
        options={teamOptions(teams)}
        value={destination}
        onChange={setDestination}
      />
    </Form>
  );
}

export function MemberRow({ you, ...props }: MemberProps & { you: LeagueViewer }) {
  const { team, member } = props;
  const { name, claim } = member;
  const [link, setLink] = useState<ClaimLink>();
  const linkPath = `${pathOf(props)}/claim-link`;
  const mayLink = you.organiser || (captains(you, team.id) && claim !== 'claimed');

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
            aria-label={`New link for ${name}`}
            action={async () => setLink(await changeLeague<ClaimLink>(team.league, 'post', linkPath))}
          >
            New link
          </ActionButton>
        )}
        {mayLink && claim === 'link-out' && (
          <ActionButton
            size="small"
            aria-label={`Revoke the link of ${name}`}
            action={() => changeLeague(team.league, 'delete', linkPath)}
            warning={{
              title: `Revoke the link of ${name}?`,
              body: 'It stops working at once. You can make a new one.',
              action: 'Revoke',
              danger: true,
            }}
          >
            Revoke
          </ActionButton>
        )}
        {you.organiser && (
          <DialogButton
            size="small"
            aria-label={`Edit ${name}`}
            heading={name}
            content={(close) => <MemberForm {...props} close={close} />}
          >
            Edit
          </DialogButton>
        )}
      </Row>
      {link && (
        <Dialog title={`For ${name}`} onClose={() => setLink(undefined)}>
          <p>
            It works once, until <LocalTime at={link.expiresAt} />, and is not shown again. Send it to them
            alone.
          </p>
          <SharedLink label="Claim link" path={link.path} />
        </Dialog>
      )}
    </li>
  );
}
