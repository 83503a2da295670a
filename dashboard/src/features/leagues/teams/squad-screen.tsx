'use client';
import { type LeagueTeam, type LeagueView, LIMITS } from '@tradecraft/contracts';
import { Pencil, UserPlus } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { api } from '../../../api';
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
import { changeLeague, useLeagueOfPage, useLive } from '../shared/live';
import { LeagueLink } from '../shared/parts';
import { MemberRow } from './member-row';
import { SQUAD_ROLE_OPTIONS } from './team-card';
import { TeamNameField } from './team-list';

function OrganiserTools({ team }: { team: LeagueTeam }) {
  const router = useRouter();
  const path = `/teams/${team.id}`;
  return (
    <Row>
      <DialogButton
        icon={<UserPlus />}
        heading="Add a player"
        content={(close) => (
          <Form
            submit="Add the player"
            onSubmit={(value) =>
              changeLeague(team.league, 'post', `${path}/members`, {
                name: value('name'),
                email: value('email') || undefined,
                role: value('role'),
              }).then(close)
            }
          >
            <Field name="name" label="Name" required dir="auto" maxLength={LIMITS.nameLength} />
            <Field
              name="email"
              type="email"
              label="E-mail address"
              hint="Optional. Only organisers see it, and nothing is sent to it."
            />
            <Select name="role" label="Role" options={SQUAD_ROLE_OPTIONS} />
          </Form>
        )}
      >
        Add a player
      </DialogButton>
      <DialogButton
        icon={<Pencil />}
        heading="Rename the team"
        content={(close) => (
          <Form
            submit="Rename"
            onSubmit={(value) =>
              changeLeague(team.league, 'patch', path, { name: value('name') }).then(close)
            }
          >
            <TeamNameField name={team.name} />
          </Form>
        )}
      >
        Rename
      </DialogButton>
      <ActionButton
        variant="danger"
        action={async () => {
          await api.delete(`/leagues/${team.league}${path}`);
          router.replace(`/leagues/${team.league}?tab=teams`);
        }}
        warning={{
          title: `Delete ${team.name}?`,
          body: 'Its players leave the league. A team that has been in a tournament can’t be deleted: withdraw it there instead.',
          action: 'Delete the team',
          danger: true,
        }}
      >
        Delete the team
      </ActionButton>
    </Row>
  );
}

function Squad({ league }: { league: LeagueView }) {
  const id = usePathSegment(3);
  return (
    <LoadedPage narrow title="Team" query={useLive<LeagueTeam>(id && `/leagues/${league.id}/teams/${id}`)}>
      {(team) => (
        <Page
          narrow
          eyebrow={<LeagueLink league={league} />}
          title={team.name}
          lead="A claim link signs one player in, once. A new link revokes the one before."
          actions={
            <>
              <Button href={`/leagues/${league.id}?tab=teams`}>All teams</Button>
              <Button href={`/teams/${team.id}`}>Rating and games</Button>
            </>
          }
        >
          <Panel>
            <ul className="plain-list">
              {team.members.map((member) => (
                <MemberRow key={member.id} you={league.you} team={team} member={member} />
              ))}
            </ul>
          </Panel>
          {league.you.organiser && <OrganiserTools team={team} />}
        </Page>
      )}
    </LoadedPage>
  );
}

export function SquadScreen() {
  return (
    <LoadedPage narrow title="Team" query={useLeagueOfPage()}>
      {(league) => <Squad league={league} />}
    </LoadedPage>
  );
}
