'use client';
import { AdminPage } from './admin-page';
import { PeopleList } from './people-list';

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
