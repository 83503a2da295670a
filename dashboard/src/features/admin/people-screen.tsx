'use client';
import { PeopleList } from '../moderation/people/people-list';
import { AdminPage } from './admin-page';

export function PeopleScreen() {
  return (
    <AdminPage
      title="People"
      lead="Roles here are for the whole site. A league appoints its own staff in its settings."
    >
      <PeopleList />
    </AdminPage>
  );
}
