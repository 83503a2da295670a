import type { Link, PersonRecord, SiteRole } from '@tradecraft/contracts';
import { useState } from 'react';
import { api, refresh, useMe } from '../../../api';
import { Button, confirm, CopyLink, LocalTime, useAction } from '../../../ui';
import { RepairRow } from '../repairs/repair';
import { HideName, Suspend } from './sanctions';

const ROLES: Record<SiteRole, { title: string; text: string }> = {
  moderator: { title: 'Moderator', text: 'Rules in casual games, suspends people and hides names.' },
  admin: { title: 'Admin', text: 'Can do everything, in every league, and grants these roles.' },
};

interface ChangeProps {
  method: 'put' | 'delete';
  path: string;
  warning?: Parameters<typeof confirm>[0];
  children: string;
}

function Change({ method, path, warning, children }: ChangeProps) {
  const { run, busy } = useAction(async () => {
    if (warning && !(await confirm(warning))) return;
    await api[method](path);
    await Promise.all([refresh('/people'), refresh('/me')]);
  });
  return (
    <Button size="small" busy={busy} onClick={() => run()}>
      {children}
    </Button>
  );
}

function Role({ person, role }: { person: PersonRecord; role: SiteRole }) {
  const held = person.roles.includes(role);
  const action = held ? `Revoke ${role}` : `Make ${role}`;
  const body = held
    ? `${person.name} loses the admin pages at once.`
    : `${person.name} will be able to do everything that you can, also to revoke your role.`;
  if (role === 'admin' && person.guest)
    return <RepairRow title="Admin" text="A guest must sign up with a password first." />;
  return (
    <RepairRow {...ROLES[role]}>
      <Change
        method={held ? 'delete' : 'put'}
        path={`/people/${person.id}/roles/${role}`}
        warning={role === 'admin' ? { title: `${action}?`, body, action } : undefined}
      >
        {action}
      </Change>
    </RepairRow>
  );
}

function Recovery({ person }: { person: PersonRecord }) {
  const [link, setLink] = useState<Link>();
  const { run, busy } = useAction(async () =>
    setLink(await api.post<Link>(`/people/${person.id}/recovery-links`)),
  );
  const title = person.guest ? 'Sign-in link' : 'Password-reset link';
  const text = link ? (
    <>
      It works once, until <LocalTime at={link.expiresAt} />. Whoever has it gets this account, so hand it
      over in private.
    </>
  ) : (
    `For someone who has lost their ${person.guest ? 'device' : 'password'}. No e-mail is sent.`
  );
  return (
    <RepairRow title={title} text={text}>
      {link ? (
        <CopyLink label="Link" path={link.path} />
      ) : (
        <Button size="small" busy={busy} onClick={() => run()}>
          Make a link
        </Button>
      )}
    </RepairRow>
  );
}

function Sanctions({ person }: { person: PersonRecord }) {
  const { id, suspension, hiddenName, roles } = person;
  return (
    <>
      <RepairRow
        title="Name"
        text={
          hiddenName ? (
            <>
              “<bdi>{hiddenName}</bdi>” is hidden.
            </>
          ) : (
            'Replace an offensive name everywhere.'
          )
        }
      >
        {hiddenName && (
          <Change method="delete" path={`/people/${id}/hidden-name`}>
            Allow it again
          </Change>
        )}
        <HideName person={person} />
      </RepairRow>
      {suspension ? (
        <RepairRow
          title="Suspended"
          text={
            <>
              Until {suspension.until === null ? 'it is lifted' : <LocalTime at={suspension.until} />}:{' '}
              <q dir="auto">{suspension.reason}</q>
            </>
          }
        >
          <Change method="delete" path={`/people/${id}/suspension`}>
            Lift the suspension
          </Change>
        </RepairRow>
      ) : (
        !roles.includes('admin') && (
          <RepairRow title="Suspension" text="Keep them off this server for a time.">
            <Suspend person={person} />
          </RepairRow>
        )
      )}
    </>
  );
}

function Erasure({ person: { id, name } }: { person: PersonRecord }) {
  const body = `The name, account, chat lines and notes of ${name} are removed. Their games and results stay, under a stand-in name. This cannot be undone.`;
  return (
    <RepairRow title="Erasure" text="For someone who asks to be forgotten.">
      <Change
        method="delete"
        path={`/people/${id}`}
        warning={{ title: 'Erase them for good?', body, action: 'Erase for good', danger: true }}
      >
        Erase
      </Change>
    </RepairRow>
  );
}

/** All that the viewer may do to one person. */
export function PersonTools({ person }: { person: PersonRecord }) {
  const { person: me, holds } = useMe();
  return (
    <ul className="plain-list">
      {holds('admin') && (
        <>
          <Role person={person} role="moderator" />
          <Role person={person} role="admin" />
          <Recovery person={person} />
        </>
      )}
      {person.id !== me?.id && <Sanctions person={person} />}
      {person.id !== me?.id && holds('admin') && <Erasure person={person} />}
    </ul>
  );
}
