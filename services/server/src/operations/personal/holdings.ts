// Every table that says something about a person. The log isn't among them: its events hold only ids.
import { sql, type RawBuilder } from 'kysely';

export interface Subject {
  id: string;
  /** What games and tables will call them. */
  standIn: string;
}

interface Holding {
  table: string;
  /** Picks the person's rows. */
  where: (id: string) => RawBuilder<unknown>;
  /** Its part of their download, by name and columns. Never a secret, and never another person's words. */
  shown?: [kind: string, columns: string];
  /** The rows go, or stay with these columns changed. With neither, they hold only ids and stay. */
  erase?: 'delete' | ((subject: Subject) => RawBuilder<unknown>);
}

const by = (column: string) => (id: string) => sql`${sql.id(column)} = ${id}`;
const blankText = () => sql`text = '[erased]'`;
const noNote = () => sql`note = null`;

/** Whether a teammate on a sign-up form is the person, as their league has listed them. */
const isListed = (id: string) => sql`exists (
  select from team_members member where member.person = ${id} and member.league = sign_ups.league
    and (member.listed_as = teammate ->> 'name' or member.email = teammate ->> 'email'))`;

/** Erased in this order, since some are found through a later one. */
export const HOLDINGS: Holding[] = [
  {
    table: 'sign_ups',
    where: (id) => sql`exists (select from json_array_elements(teammates) teammate where ${isListed(id)})`,
    erase: ({ id }) => sql`teammates = (
      select coalesce(json_agg(teammate), '[]') from json_array_elements(teammates) teammate where not ${isListed(id)})`,
  },
  {
    table: 'people',
    where: by('id'),
    shown: [
      'profile',
      `id, name, case when not "isAnonymous" then email end as email, "createdAt" as joined`,
    ],
    erase: ({ standIn }) =>
      sql`name = ${standIn}, email = id || '@guest.invalid', "isAnonymous" = true, image = null`,
  },
  { table: 'accounts', where: by('userId'), erase: 'delete' },
  { table: 'links', where: by('person'), erase: 'delete' },
  {
    table: 'sessions',
    where: by('userId'),
    shown: ['devices', '"userAgent" as device, "createdAt" as since'],
    erase: 'delete',
  },
  { table: 'sign_ins', where: by('person'), shown: ['signIns', 'at'], erase: 'delete' },
  { table: 'grants', where: by('person'), shown: ['roles', 'role, league'], erase: 'delete' },

  { table: 'board_people', where: by('person'), shown: ['games', 'game, created_at as at'] },
  { table: 'chat_lines', where: by('author'), shown: ['chat', 'game, at, channel, text'], erase: 'delete' },
  { table: 'notes', where: by('author'), shown: ['notes', 'game, text'], erase: blankText },
  {
    table: 'notes',
    where: (id) => sql`id in (select note_id from audit_entries where person = ${id})`,
    erase: blankText,
  },

  { table: 'overlays', where: by('maker'), shown: ['overlayLinks', 'game, made_at as at'], erase: 'delete' },

  {
    table: 'packs',
    where: by('owner'),
    shown: ['packs', 'id, name, description, credit, language, cards, deleted'],
    // The cards stay, as with any deleted pack, for the lobbies and leagues that have chosen it.
    erase: () =>
      sql`name = 'Erased pack', description = '', credit = '', team_names = 'null', shared = false, deleted = true`,
  },
  {
    table: 'pictures',
    where: by('uploader'),
    shown: ['pictures', `'/api/v1/pictures/' || hash as path, size`],
  },
  // One that a pack has held may be a card of somebody's game.
  { table: 'pictures', where: (id) => sql`uploader = ${id} and expires_at is not null`, erase: 'delete' },

  { table: 'ratings', where: by('id'), shown: ['ratings', 'scope as league, role, rating, tally'] },
  {
    table: 'rating_history',
    where: by('id'),
    shown: ['ratedGames', 'game, scope as league, role, rating, change'],
  },
  {
    table: 'scores',
    where: (id) => sql`${id} = any(players) and due_at is null`,
    shown: ['scores', 'game, board, score, ended_at as at'],
  },

  {
    table: 'team_members',
    where: by('person'),
    shown: [
      'teams',
      '(select name from teams where id = team) as team, league, role, listed_as as name, email',
    ],
    // A placeholder's league could make a link that signs someone in as them.
    erase: ({ standIn }) => sql`listed_as = ${standIn}, email = null, placeholder = false`,
  },
  {
    table: 'sign_ups',
    where: by('captain'),
    shown: ['signUps', 'league, name as team, email, teammates, status, created_at as at'],
    erase: 'delete',
  },
  {
    table: 'correction_notes',
    where: by('author'),
    shown: ['corrections', 'tournament, text'],
    erase: blankText,
  },

  {
    table: 'clue_pairs',
    where: by('author'),
    shown: ['precedents', 'at, clue, word, verdict, note'],
    erase: noNote,
  },
  { table: 'audit_entries', where: by('actor'), shown: ['actsAsStaff', 'at, summary, note'], erase: noNote },
  { table: 'audit_entries', where: by('person'), shown: ['actsByStaff', 'at, summary'], erase: noNote },
  { table: 'suspensions', where: by('person'), shown: ['suspensions', 'reason, until'], erase: 'delete' },
  { table: 'hidden_names', where: by('person'), shown: ['hiddenNames', 'at, name'], erase: 'delete' },
];
