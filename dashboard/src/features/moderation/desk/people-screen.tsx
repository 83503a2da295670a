'use client';
import { t } from '../../../i18n';
import { Link, Page } from '../../../ui';
import { PeopleList } from '../people/people-list';

/** For site moderators, who can suspend people and hide names but have no admin pages. */
export function DeskPeopleScreen() {
  return (
    <Page
      title={t('desk.people.title')}
      eyebrow={<Link href="/desk">{t('desk.title')}</Link>}
      lead={t('desk.people.lead')}
    >
      <PeopleList />
    </Page>
  );
}
