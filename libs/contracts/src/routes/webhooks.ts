import { PageQuery } from '../common';
import { NewWebhook, WebhookChanges, WebhookList, WebhookLog, WebhookMade } from '../notifications/webhooks';
import type { RouteGroup } from './route';

const ORGANISERS = 'For organisers.';
const LIVE = 'For organisers. Topic: `webhooks:ID`, with the id of the league.';

export const webhooks = {
  'GET /leagues/:league/webhooks': {
    access: 'person',
    summary: "A league's webhooks",
    description: LIVE,
    answer: WebhookList,
  },
  'POST /leagues/:league/webhooks': {
    access: 'person',
    summary: 'Have a league post to Discord, Slack or a program',
    description: 'For organisers. The address must be public, or listed in `OUTBOUND_ALLOW`.',
    body: NewWebhook,
    answer: WebhookMade,
  },
  'PATCH /leagues/:league/webhooks/:webhook': {
    access: 'person',
    summary: 'Choose what a webhook gets',
    description: ORGANISERS,
    body: WebhookChanges,
  },
  'DELETE /leagues/:league/webhooks/:webhook': {
    access: 'person',
    summary: 'Remove a webhook, and its log',
    description: ORGANISERS,
  },
  'POST /leagues/:league/webhooks/:webhook/test': {
    access: 'person',
    summary: 'Send a test message',
    description: 'For organisers. The outcome appears in the log.',
  },
  'GET /leagues/:league/webhooks/:webhook/deliveries': {
    access: 'person',
    summary: "A webhook's log, newest first",
    description: LIVE,
    query: PageQuery,
    answer: WebhookLog,
  },
  'POST /leagues/:league/webhooks/:webhook/deliveries/:delivery/retry': {
    access: 'person',
    summary: 'Try a delivery again now',
    description: ORGANISERS,
  },
} as const satisfies RouteGroup;
