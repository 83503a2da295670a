export const notifications = {
  notPublic:
    'The server calls only public addresses, and {host} is not one. An admin can allow it with OUTBOUND_ALLOW.',
  noSuchHost: 'There is no host named {host}. Check that all of the address was copied.',
  timedOut: 'No answer came within {seconds, number} seconds.',
  unreachable: 'The connection failed ({code}).',
  status: 'The receiver answered with status {status}.',
  redirect:
    'The receiver answered with a redirect ({status}), which is never followed. Use the final address.',
  tooFast: 'The receiver asked for a pause (429).',
  gone: 'The receiver answered with status {status}, so this webhook no longer exists there. Remove it, and add a new one.',
  noWebhook: 'There is no such webhook in this league.',
  noDelivery: 'There is no such delivery in the log of this webhook.',
  alreadyDelivered: 'That one has already been delivered.',
  tooManyWebhooks: 'A league can have at most {most, number} webhooks. Remove one first.',
  sameWebhook: 'This league already posts that news to this address.',
  badPushKeys: 'The keys of this push subscription are not valid. Turn push off and on again in the browser.',
  noDevice: 'This browser no longer gets your notifications. Turn them on again.',
  noTimeZone: '“{zone}” is not a time zone. Use a name such as Europe/Paris.',
  quietNeedsZone: 'Quiet hours need a time zone.',
  quietAllDay: 'Quiet hours must end at another time than they start.',
  badUnsubscribeLink: 'This link is not valid. Sign in, and turn mail off in your notification settings.',
} as const;
