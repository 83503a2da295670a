import { type LeagueView, LIMITS, type StaffRole } from '@tradecraft/contracts';
import { UserPlus } from 'lucide-react';
import { useState } from 'react';
import { t } from '../../../i18n';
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
import { requestAndReload } from '../shared/live';
import { SharedLink } from '../shared/parts';

const ROLES = ['moderator', 'organiser'] as const;

function NewStaffForm({ league, close }: { league: LeagueView; close: () => void }) {
  const [invited, setInvited] = useState<{ who: string; path: string }>();

  async function add(value: FormValues) {
    const who = value('who').trim();
    const body = {
      role: value('role') as StaffRole,
      ...(who.includes('@') ? { email: who } : { name: who }),
    };
    const { link } = await requestAndReload('POST /leagues/:league/staff', {
      params: { league: league.id },
      body,
    });
    if (link) setInvited({ who, path: link.path });
    else close();
  }

  if (invited) {
    return (
      <>
        <p>{t('leagues.staff.handLink', { name: invited.who })}</p>
        <SharedLink label={t('leagues.staff.staffLink')} path={invited.path} />
        <Button onClick={close}>{t('leagues.staff.done')}</Button>
      </>
    );
  }
  return (
    <Form submit={t('leagues.staff.add')} onSubmit={add}>
      <Field
        name="who"
        label={t('leagues.staff.eMailAddressName')}
        hint={t('leagues.staff.whoHint', { most: LIMITS.nameLength })}
        required
        dir="auto"
      />
      <Select
        name="role"
        label={t('leagues.staff.role')}
        options={ROLES.map((value) => ({ value, label: t(`leagues.staff.roles.${value}`) }))}
      />
    </Form>
  );
}

export function Staff({ league }: { league: LeagueView }) {
  return (
    <>
      <Table
        caption={t('leagues.staff.staff')}
        rows={league.staff}
        rowKey={({ id, role }) => id + role}
        columns={[
          { header: t('leagues.staff.name'), cell: ({ name }) => <bdi>{name}</bdi> },
          { header: t('leagues.staff.role'), cell: ({ role }) => t(`leagues.staff.roles.${role}`) },
          {
            header: t('leagues.staff.remove'),
            hideHeader: true,
            numeric: true,
            cell: ({ id, name, role }) => (
              <ActionButton
                size="small"
                aria-label={t('leagues.staff.removeAs', { name, role })}
                action={() =>
                  requestAndReload('DELETE /leagues/:league/staff/:person/:role', {
                    params: { league: league.id, person: id, role },
                  })
                }
                warning={{
                  title: t('leagues.staff.removeQuestion', { name }),
                  body: t('leagues.staff.removeWarning', { role }),
                  action: t('leagues.staff.remove'),
                  danger: true,
                }}
              >
                {t('leagues.staff.remove')}
              </ActionButton>
            ),
          },
        ]}
      />
      <Row>
        <DialogButton
          icon={<UserPlus />}
          heading={t('leagues.staff.addStaff')}
          content={(close) => <NewStaffForm league={league} close={close} />}
        >
          {t('leagues.staff.addModeratorOrganiser')}
        </DialogButton>
      </Row>
    </>
  );
}
