import { type LeagueView, LIMITS, type StaffAdded } from '@tradecraft/contracts';
import { UserPlus } from 'lucide-react';
import { useState } from 'react';
import {
  ActionButton,
  Button,
  DialogButton,
  Field,
  Form,
  type FormValues,
  Row,
  Select,
  Table,
} from '../../../ui';
import { changeLeague } from '../shared/live';
import { SharedLink } from '../shared/parts';

const ROLE_NAMES = { moderator: 'Moderator', organiser: 'Organiser' };

function NewStaffForm({ league, close }: { league: LeagueView; close: () => void }) {
  const [invited, setInvited] = useState<{ who: string; path: string }>();

  async function add(value: FormValues) {
    const who = value('who').trim();
    const body = { role: value('role'), [who.includes('@') ? 'email' : 'name']: who };
    const { link } = await changeLeague<StaffAdded>(league.id, 'post', '/staff', body);
    if (link) setInvited({ who, path: link.path });
    else close();
  }

  if (invited) {
    return (
      <>
        <p>Hand this link to {invited.who}. It signs them in once, and is not shown again.</p>
        <SharedLink label="Staff link" path={invited.path} />
        <Button onClick={close}>Done</Button>
      </>
    );
  }
  return (
    <Form submit="Add" onSubmit={add}>
      <Field
        name="who"
        label="E-mail address or name"
        hint={`The address of their account here or, if they have none, a name of up to ${LIMITS.nameLength} characters. You then get a link for them.`}
        required
        dir="auto"
      />
      <Select
        name="role"
        label="Role"
        options={Object.entries(ROLE_NAMES).map(([value, label]) => ({ value, label }))}
      />
    </Form>
  );
}

export function Staff({ league }: { league: LeagueView }) {
  return (
    <>
      <Table
        caption="Staff"
        rows={league.staff}
        rowKey={({ id, role }) => id + role}
        columns={[
          { header: 'Name', cell: ({ name }) => <bdi>{name}</bdi> },
          { header: 'Role', cell: ({ role }) => ROLE_NAMES[role] },
          {
            header: 'Remove',
            hideHeader: true,
            numeric: true,
            cell: ({ id, name, role }) => (
              <ActionButton
                size="small"
                aria-label={`Remove ${name} as ${role}`}
                action={() => changeLeague(league.id, 'delete', `/staff/${id}/${role}`)}
                warning={{
                  title: `Remove ${name}?`,
                  body: `They stop being ${role === 'organiser' ? 'an' : 'a'} ${role} of this league at once. Their rulings stand.`,
                  action: 'Remove',
                  danger: true,
                }}
              >
                Remove
              </ActionButton>
            ),
          },
        ]}
      />
      <Row>
        <DialogButton
          icon={<UserPlus />}
          heading="Add to the staff"
          content={(close) => <NewStaffForm league={league} close={close} />}
        >
          Add a moderator or organiser
        </DialogButton>
      </Row>
    </>
  );
}
