'use client';
import { Link, Page } from '../../../ui';
import { PeopleList } from '../people/people-list';

/** For site moderators, who can suspend people and hide names but have no admin pages. */
export function DeskPeopleScreen() {
  return (
    <Page
      title="People"
      eyebrow={<Link href="/desk">Desk</Link>}
      lead="Suspend a person, or hide an offensive name."
    >
      <PeopleList />
    </Page>
  );
}
