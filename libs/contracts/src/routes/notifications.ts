import { Inbox, InboxQuery, MarkRead, UnreadCount } from '../notifications/inbox';
import {
  NewPushDevice,
  NotificationChanges,
  NotificationSettings,
  PushDevice,
  PushKey,
  PushTest,
  UnsubscribeToken,
} from '../notifications/settings';
import type { RouteGroup } from './route';

export const notifications = {
  'GET /me/notifications': {
    access: 'person',
    summary: 'Your inbox, newest first',
    description: 'Topic: `my-notifications`.',
    query: InboxQuery,
    answer: Inbox,
  },
  'GET /me/notifications/unread': {
    access: 'person',
    summary: 'How many of your notifications are unread',
    description: 'Topic: `my-notifications`.',
    answer: UnreadCount,
  },
  'POST /me/notifications/read': {
    access: 'person',
    summary: 'Mark notifications as read',
    body: MarkRead,
  },
  'GET /me/notification-settings': {
    access: 'person',
    summary: 'How you are reached',
    answer: NotificationSettings,
  },
  'PATCH /me/notification-settings': {
    access: 'person',
    summary: 'Choose channels by kind, and quiet hours',
    body: NotificationChanges,
    answer: NotificationSettings,
  },
  'GET /push-key': {
    access: 'person',
    summary: 'The key with which a browser subscribes to pushes from this server',
    answer: PushKey,
  },
  'POST /me/push-devices': {
    access: 'person',
    summary: 'Push your notifications to a browser',
    description: 'It lasts as long as the session that sends this.',
    body: NewPushDevice,
    answer: PushDevice,
  },
  'DELETE /me/push-devices/:id': { access: 'person', summary: 'Stop pushing to a browser' },
  'POST /me/push-devices/:id/test': { access: 'person', summary: 'Push a test', answer: PushTest },
  'POST /unsubscribe/:token': {
    access: 'anyone',
    summary: 'Stop all notification mail, by the link in one',
    params: { token: UnsubscribeToken },
  },
} as const satisfies RouteGroup;
