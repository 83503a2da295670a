/** The ways to reach a person besides the inbox, which gets everything. */
export const CHANNELS = ['push', 'mail'] as const;
export type Channel = (typeof CHANNELS)[number];

/** What people choose channels for, with the choice that stands until they do. */
export const NOTIFICATION_KINDS = {
  rounds: { push: true, mail: true },
  times: { push: true, mail: true },
  reminders: { push: true, mail: true },
  starts: { push: true, mail: false },
  results: { push: true, mail: false },
  rulings: { push: true, mail: false },
  turns: { push: true, mail: false },
  teams: { push: true, mail: true },
  staff: { push: true, mail: false },
} as const satisfies Record<string, Record<Channel, boolean>>;
export type NotificationKind = keyof typeof NOTIFICATION_KINDS;

/** Each type of notification, and its kind. Types are stored, and programs rely on them. */
export const NOTIFICATION_TYPES = {
  'round-published': 'rounds',
  'check-in-open': 'rounds',
  'tournament-cancelled': 'rounds',

  'time-proposed': 'times',
  'time-declined': 'times',
  'time-agreed': 'times',
  'time-moved': 'times',
  'thread-message': 'times',

  'match-tomorrow': 'reminders',
  'match-soon': 'reminders',
  'window-closing': 'reminders',
  'organiser-reminder': 'reminders',
  'time-running-out': 'reminders',

  'opponent-ready': 'starts',
  'forfeit-warning': 'starts',

  'match-result': 'results',
  'result-corrected': 'results',
  champion: 'results',

  ruling: 'rulings',
  'appeal-filed': 'rulings',
  'appeal-decided': 'rulings',
  'report-answered': 'rulings',
  sanction: 'teams',

  'your-turn': 'turns',

  'sign-up': 'teams',
  'sign-up-answered': 'teams',
  'roster-change': 'teams',
  'roster-change-answered': 'teams',
  recruited: 'teams',
  'captain-named': 'teams',
  'substitute-wanted': 'teams',
  'substitute-found': 'teams',
  'substitute-lost': 'teams',
  'season-question': 'teams',
  'season-started': 'teams',
  announcement: 'teams',

  'case-opened': 'staff',
  'case-missed': 'staff',
  'duty-begins': 'staff',
  'report-filed': 'staff',
  'match-stalled': 'staff',
  'host-called': 'staff',
  'round-held-up': 'staff',
} as const satisfies Record<string, NotificationKind>;
export type NotificationType = keyof typeof NOTIFICATION_TYPES;

/** Only those whose own inbox has changed are told. */
export const MY_NOTIFICATIONS_TOPIC = 'my-notifications';

export const NOTIFICATION_LIMITS = { keptDays: 90, devices: 10, webhooks: 5 } as const;

export const WEBHOOK_KINDS = ['discord', 'slack', 'standard'] as const;
export type WebhookKind = (typeof WEBHOOK_KINDS)[number];

export const WEBHOOK_AUDIENCES = ['public', 'staff'] as const;
export type WebhookAudience = (typeof WEBHOOK_AUDIENCES)[number];

/** What a league posts to its webhooks, and to which of them. */
export const POST_TYPES = {
  'round-published': 'public',
  'time-agreed': 'public',
  'time-moved': 'public',
  'match-soon': 'public',
  'match-result': 'public',
  'result-corrected': 'public',
  standings: 'public',
  champion: 'public',
  'tournament-cancelled': 'public',
  announcement: 'public',

  'case-opened': 'staff',
  'match-stalled': 'staff',
  'sign-up': 'staff',
  'time-proposed': 'staff',
} as const satisfies Record<string, WebhookAudience>;
export type PostType = keyof typeof POST_TYPES;

export const webhooksTopic = (league: string) => `webhooks:${league}`;
