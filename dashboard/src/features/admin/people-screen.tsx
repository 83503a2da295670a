'use client';
import { t } from '../../i18n';
import { PeopleList } from '../moderation/people/people-list';
import { AdminPage } from './admin-page';

export function PeopleScreen() {
  return (
    <AdminPage title={t('admin.people')} lead={t('admin.peopleLead')}>
      <PeopleList />
    </AdminPage>
  );
}
