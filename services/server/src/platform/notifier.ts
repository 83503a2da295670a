import {
  type Message,
  message,
  type NotificationAction,
  type NotificationType,
  type PostType,
  type RouteName,
} from '@tradecraft/contracts';
import type { Database, Trx } from './database';

/** A button on an inbox item, which makes that request as its reader. The page adds a command's id. */
export interface NoticeAction extends Pick<NotificationAction, 'params' | 'body'> {
  label: Message;
  route: RouteName;
}

/** Becomes a mail's calendar file. One with the same `uid` and a higher `sequence` replaces it. */
export interface Appointment {
  uid: string;
  sequence: number;
  start: number;
  end: number;
  summary: Message;
}

/** Something to tell people. Its sender has checked that they may know it. */
export interface Notice {
  type: NotificationType;
  /** Nobody gets the same key twice, so derive it from the cause. */
  key: string;
  to: readonly string[];
  /** Whoever caused it is not told. */
  actor?: string | null;
  /** People, times and notes go in by `nameOf`, `timeOf` and `noteOf`. Any string is taken for a user's text, so don't `select` on one. */
  text: Message;
  /** The page where they act on it. */
  path: string;
  /** It is shown only while the league is open to the reader, and without the text that is hidden there. */
  league?: string;
  game?: string;
  /** When it happened, if not now. */
  at?: number;
  /** It settles the earlier notices of the same subject. */
  subject?: string;
  /** It is settled by itself at this time. */
  expiresAt?: number;
  /** Once settled, it leaves the inbox. */
  fleeting?: true;
  /** The first is the likely answer. */
  actions?: NoticeAction[];
  appointment?: Appointment;
}

export interface PostLine {
  text?: Message;
  links?: { label: Message; path: string }[];
  /** People whom Discord alerts, if they have signed in with it. */
  mentions?: string[];
}

/** Something for a league's webhooks. Its type says whether the public's get it, or the staff's. */
export interface Post extends Pick<Notice, 'key' | 'path' | 'at' | 'expiresAt'> {
  type: PostType;
  league: string;
  title: Message;
  lines?: PostLine[];
  /** More for a program's `data`. It holds no person's name. */
  data?: object;
  /** It waits until this tournament's spectators have reached that version. */
  publicFrom?: { tournament: string; version: number };
}

/** Stands for a person's name, which is looked up when it is shown, so that it can change or be erased. */
export const nameOf = (id: string): Message => message('notice.person', { id });

/** Stands for a date and time, in each reader's zone. */
export const timeOf = (at: number): Message => message('notice.time', { at });

/** Stands for a sentence that quotes the note of a ruling or a correction, or for nothing if that is hidden. */
export const noteOf = (id: string): Message => message('notice.note', { id });

/** How any feature has people told. Pass the transaction that causes it, if there is one. */
export abstract class Notifier {
  abstract notify(db: Trx | Database, notices: readonly Notice[]): Promise<void>;

  abstract post(db: Trx | Database, posts: readonly Post[]): Promise<void>;

  /** Notices of these subjects up to that time count as read, lose their buttons, and are no longer pushed or mailed. */
  abstract settle(db: Trx | Database, subjects: readonly string[], upTo?: number): Promise<void>;
}
