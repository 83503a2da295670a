import type { Link, PersonRecord, SiteRole } from '@tradecraft/contracts';
import { useState } from 'react';
import { reload, request, useMe } from '../../../api';
import { t, rich } from '../../../i18n';
import { Button, confirm, CopyLink, LocalTime, useAction } from '../../../ui';
import { RepairRow } from '../repairs/repair';
import { HideName, Suspend } from './sanctions';

interface ChangeProps {
  change: () => Promise<unknown>;
  warning?: Parameters<typeof confirm>[0];
  children: string;
}

function Change({ change, warning, children }: ChangeProps) {
  const { run, busy } = useAction(async () => {
    if (warning && !(await confirm(warning))) return;
    await change();
    await Promise.all([reload('GET /people'), reload('GET /me')]);
  });
  return (
    <Button size="small" busy={busy} onClick={() => run()}>
      {children}
    </Button>
  );
}

function Role({ person, role }: { person: PersonRecord; role: SiteRole }) {
  const held = person.roles.includes(role);
  const action = t(`desk.people.role.${role}.${held ? 'revoke' : 'grant'}`);
  const title = t(held ? 'desk.people.revokeAdminTitle' : 'desk.people.grantAdminTitle', {
    name: person.name,
  });
  const body = t(held ? 'desk.people.revokeAdmin' : 'desk.people.grantAdmin', { name: person.name });
  if (role === 'admin' && person.guest)
    return <RepairRow title={t('desk.people.role.admin.title')} text={t('desk.people.guestAdmin')} />;
  return (
    <RepairRow title={t(`desk.people.role.${role}.title`)} text={t(`desk.people.role.${role}.text`)}>
      <Change
        change={() =>
          request(`${held ? 'DELETE' : 'PUT'} /people/:id/roles/:role`, { params: { id: person.id, role } })
        }
        warning={role === 'admin' ? { title, body, action } : undefined}
      >
        {action}
      </Change>
    </RepairRow>
  );
}

function Recovery({ person }: { person: PersonRecord }) {
  const [link, setLink] = useState<Link>();
  const { run, busy } = useAction(async () =>
    setLink(await request('POST /people/:id/recovery-links', { params: { id: person.id } })),
  );
  const title = person.guest ? t('desk.people.signInLink') : t('desk.people.resetLink');
  const text = link
    ? rich('desk.people.linkUntil', { time: <LocalTime at={link.expiresAt} /> })
    : t(person.guest ? 'desk.people.lostDevice' : 'desk.people.lostPassword');
  return (
    <RepairRow title={title} text={text}>
      {link ? (
        <CopyLink path={link.path} />
      ) : (
        <Button size="small" busy={busy} onClick={() => run()}>
          {t('desk.people.makeLink')}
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
        title={t('desk.people.name')}
        text={hiddenName ? t('desk.people.hidden', { name: hiddenName }) : t('desk.people.nameText')}
      >
        {hiddenName && (
          <Change change={() => request('DELETE /people/:id/hidden-name', { params: { id } })}>
            {t('desk.people.allowName')}
          </Change>
        )}
        <HideName person={person} />
      </RepairRow>
      {suspension ? (
        <RepairRow
          title={t('desk.people.suspended')}
          text={
            <>
              {suspension.until === null
                ? t('desk.people.untilLifted')
                : rich('desk.people.until', { time: <LocalTime at={suspension.until} /> })}{' '}
              <q dir="auto">{suspension.reason}</q>
            </>
          }
        >
          <Change change={() => request('DELETE /people/:id/suspension', { params: { id } })}>
            {t('desk.people.lift')}
          </Change>
        </RepairRow>
      ) : (
        !roles.includes('admin') && (
          <RepairRow title={t('desk.people.suspension')} text={t('desk.people.suspensionText')}>
            <Suspend person={person} />
          </RepairRow>
        )
      )}
    </>
  );
}

function Erasure({ person: { id, name } }: { person: PersonRecord }) {
  const body = t('desk.people.eraseWarning', { name });
  return (
    <RepairRow title={t('desk.people.erasure')} text={t('desk.people.erasureText')}>
      <Change
        change={() => request('DELETE /people/:id', { params: { id } })}
        warning={{
          title: t('desk.people.eraseTitle'),
          body,
          action: t('desk.people.eraseConfirm'),
          danger: true,
        }}
      >
        {t('desk.people.erase')}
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
