import { pageOf } from '../common';
import { Judgement } from '../games/view';
import { AuditEntry, AuditQuery } from '../moderation/audit';
import { CaseFile, CaseQuery, CaseQueue } from '../moderation/cases';
import {
  CluePair,
  ClueTrial,
  NewCluePair,
  PairQuery,
  PastRuling,
  PrecedentQuery,
} from '../moderation/precedents';
import {
  HideName,
  NewSuspension,
  PeopleQuery,
  PersonRecord,
  Reasoned,
  RepairSheet,
  RestoreNameQuery,
  SiteRole,
} from '../moderation/staff';
import { Link, Person } from '../people';
import type { RouteGroup } from './route';

export const moderation = {
  'GET /audit': {
    access: 'person',
    summary: "Every staff action, for admins. A league's, for its organisers",
    description: "A running game's entries are left out for those who play in it.",
    query: AuditQuery,
    answer: pageOf(AuditEntry),
  },
  'GET /precedents': {
    access: 'anyone',
    summary: "Search moderators' rulings in finished games",
    description: 'Without `league`, it concerns casual games.',
    query: PrecedentQuery,
    answer: pageOf(PastRuling),
  },
  'GET /precedents/pairs': {
    access: 'anyone',
    summary: 'The allowed and banned clue-word pairs',
    description: 'Without `league`, it concerns casual games.',
    query: PairQuery,
    answer: pageOf(CluePair),
  },
  'POST /precedents/pairs': {
    access: 'person',
    summary: 'Allow or ban a clue with a word',
    description: 'For the staff of that league, or of casual games. It replaces the same pair.',
    body: NewCluePair,
    answer: CluePair,
  },
  'DELETE /precedents/pairs/:id': {
    access: 'person',
    summary: 'Leave a pair to the referee again',
    description: 'For the staff of that league, or of casual games.',
  },
  'POST /clue-checks': {
    access: 'anyone',
    summary: 'Try a clue against any words',
    description: 'Without `league`, it concerns casual games.',
    body: ClueTrial,
    answer: Judgement,
  },
  'GET /cases': {
    access: 'person',
    summary: 'The open cases that the caller may hear, blocking ones first, or the missed ones',
    description: 'Topic: `cases`.',
    query: CaseQuery,
    answer: CaseQueue,
  },
  'GET /cases/:id': {
    access: 'person',
    summary: 'A case, with the board at its clue, the findings and similar rulings',
    description:
      "A case is claimed and decided by its game's commands. One of the caller's own game or team answers 404.",
    answer: CaseFile,
  },
  'GET /people': {
    access: 'person',
    summary: "Search the site's people, newest first. For site staff",
    description: 'For site staff, who are admins and the moderators of casual games.',
    query: PeopleQuery,
    answer: pageOf(PersonRecord),
  },
  'POST /people/:id/hidden-name': {
    access: 'person',
    summary: 'Replace a name everywhere, and bar the person from taking it again',
    description: 'For site staff, or the staff of `game`.',
    body: HideName,
    answer: Person,
  },
  'DELETE /people/:id/hidden-name': {
    access: 'person',
    summary: 'Allow a hidden name again',
    description: "For site staff, or the staff of `game` if the name was hidden in that game's league.",
    query: RestoreNameQuery,
    answer: Person,
  },
  'PUT /people/:id/suspension': {
    access: 'person',
    summary: 'Suspend a person, which ends their sessions and closes their sockets',
    description: 'For site staff, who are admins and the moderators of casual games.',
    body: NewSuspension,
  },
  'DELETE /people/:id/suspension': {
    access: 'person',
    summary: 'Lift a suspension',
    description: 'For site staff, who are admins and the moderators of casual games.',
  },
  'PUT /people/:id/roles/:role': {
    access: 'admin',
    summary: 'Grant a site role',
    params: { role: SiteRole },
  },
  'DELETE /people/:id/roles/:role': {
    access: 'admin',
    summary: 'Revoke a site role. The last admin keeps theirs',
    params: { role: SiteRole },
  },
  'POST /people/:id/recovery-links': {
    access: 'admin',
    summary: 'Issue a password-reset link, or a sign-in link for a guest',
    answer: Link,
  },
  'GET /games/:id/repairs': {
    access: 'person',
    summary: "A game's people, substitutes, chat and notes, for its moderators",
    answer: RepairSheet,
  },
  'POST /games/:id/chat/:line/hide': {
    access: 'person',
    summary: 'Hide a chat line from everyone',
    description: "For the game's moderators.",
    body: Reasoned,
  },
  'POST /games/:id/chat/:line/restore': {
    access: 'person',
    summary: 'Show a hidden chat line again',
    description: "For the game's moderators. Only staff restore what staff hid.",
    body: Reasoned,
  },
  'POST /notes/:id/hide': {
    access: 'person',
    summary: 'Hide a note from everyone, with its copies',
    description:
      "For the moderators of its game or league. The id is that of a game's note, a correction or a pair, or an audit entry's `noteId`.",
    body: Reasoned,
  },
  'POST /notes/:id/restore': {
    access: 'person',
    summary: 'Show a hidden note again',
    description: 'For the moderators of its game or league. Only staff restore what staff hid.',
    body: Reasoned,
  },
} as const satisfies RouteGroup;
