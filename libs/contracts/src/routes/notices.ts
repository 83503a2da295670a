import { PageQuery, pageOf } from '../common';
import { Announcement, NewAnnouncement, Rulebook, RulebookChange } from '../leagues/notices';
import type { RouteGroup } from './route';

const ORGANISERS = "For the league's organisers.";

export const notices = {
  'GET /leagues/:league/announcements': {
    access: 'anyone',
    summary: "A league's announcements, newest first",
    description: 'Topic: `league-details:ID`.',
    query: PageQuery,
    answer: pageOf(Announcement),
  },
  'POST /leagues/:league/announcements': {
    access: 'person',
    summary: 'Announce something to everyone in the league',
    description: ORGANISERS,
    body: NewAnnouncement,
    answer: Announcement,
  },
  'PUT /leagues/:league/announcements/:announcement': {
    access: 'person',
    summary: 'Correct an announcement, without telling everyone again',
    description: ORGANISERS,
    body: NewAnnouncement,
    answer: Announcement,
  },
  'DELETE /leagues/:league/announcements/:announcement': {
    access: 'person',
    summary: 'Delete an announcement',
    description: ORGANISERS,
  },
  'GET /leagues/:league/rulebook': {
    access: 'anyone',
    summary: "The league's own rules",
    answer: Rulebook,
  },
  'PUT /leagues/:league/rulebook': {
    access: 'person',
    summary: "Write the league's own rules",
    description: ORGANISERS,
    body: RulebookChange,
    answer: Rulebook,
  },
} as const satisfies RouteGroup;
