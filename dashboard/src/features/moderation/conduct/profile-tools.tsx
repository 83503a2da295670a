'use client';
import type { Profile } from '@tradecraft/contracts';
import { Flag } from 'lucide-react';
import { request, useMe } from '../../../api';
import { t } from '../../../i18n';
import { Button, DialogButton, Select } from '../../../ui';
import { ReportForm } from '../../games/report';
import { filePath } from './report-list';

/** On a player's page: anyone can report them, and their staff can open their file. */
export function ProfileTools({ profile: { id, teams } }: { profile: Profile }) {
  const { person, isStaffIn } = useMe();
  if (person?.id === id) return null;
  const leagues = teams.map(({ league }) => league);
  const moderated = [...leagues.map((league) => league.id), null].find(isStaffIn);
  const options = [
    ...leagues.map((league) => ({
      value: league.id,
      label: t('tableStaff.report.league', { league: league.name }),
    })),
    { value: '', label: t('tableStaff.report.site') },
  ];
  return (
    <>
      {moderated !== undefined && (
        <Button href={filePath(id, moderated)}>{t('conduct.reports.openFile')}</Button>
      )}
      <DialogButton
        variant="quiet"
        icon={<Flag />}
        heading={t('tableStaff.report.title')}
        content={(close) => (
          <ReportForm
            close={close}
            send={(value) =>
              request('POST /people/:id/reports', {
                params: { id },
                body: { league: value('league') || undefined, note: value('note') },
              })
            }
          >
            <Select label={t('tableStaff.report.to')} name="league" options={options} />
          </ReportForm>
        )}
      >
        {t('tableStaff.report.open')}
      </DialogButton>
    </>
  );
}
