import { type Message, message, type WebhookKind } from '@tradecraft/contracts';
import { Webhook } from 'standardwebhooks';
import type { Post, PostLine } from '../../platform/notifier';
import { VERSION } from '../../platform/version';
import type { DeliveryRow, WebhookRow } from '../notifications.tables';
import { clockTime, plainIn, type Say, type Style } from '../wording';

/** A delivery, with all that has to be looked up to write it. */
export interface Draft {
  hook: WebhookRow;
  delivery: DeliveryRow;
  league: { id: string; name: string; time_zone: string };
  origin: string;
  say: Say;
  /** By person. */
  discordIds: ReadonlyMap<string, string>;
}

export interface Outgoing {
  url: string;
  headers: Record<string, string>;
  body: string;
}

interface Format {
  /** A long post takes several requests. */
  write(draft: Draft): Outgoing[];
  /** The least time between two requests. */
  restMs: number;
  /** These mean that the webhook is gone for good. */
  endedBy: number[];
  /** Whether a 4xx is tried again. A chat service would only refuse the same message again. */
  retriesRefusals: boolean;
}

const HEADERS = { 'content-type': 'application/json', 'user-agent': `Tradecraft/${VERSION}` };
const MOST_CHARACTERS = { discord: 2000, slack: 3500 };

interface Markup extends Style {
  link: (label: string, url: string) => string;
}

function lineIn({ say, origin }: Draft, markup: Markup, { text, links = [] }: PostLine): string {
  const shown = links.map(({ label, path }) => markup.link(say(label, markup), origin + path));
  return [...(text ? [say(text, markup)] : []), ...shown].join(' · ');
}

const linesOf = ({ lines = [], path }: Post): PostLine[] => [
  ...lines,
  { links: [{ label: message('post.open'), path }] },
];

/** Joins whole lines into as few messages as will hold them. */
function inParts(lines: string[], most: number): string[] {
  const parts: string[] = [];
  for (const line of lines.map((whole) => whole.slice(0, most).replace(/\p{Surrogate}$/u, ''))) {
    const last = parts.at(-1);
    if (last !== undefined && last.length + 1 + line.length <= most)
      parts[parts.length - 1] = `${last}\n${line}`;
    else parts.push(line);
  }
  return parts;
}

const seconds = (at: number) => Math.floor(at / 1000);

/** The colon and the dot are escaped so that a name becomes no link and no emoji. */
const escapeForDiscord = (text: string): string => text.replace(/[\\*_~`|<>[\]()#@:.+-]/g, '\\$&');

/** Slack has no escape for emphasis, which a space of no width on both sides of its sign prevents. */
const escapeForSlack = (text: string): string =>
  text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replace(/[*_~`@:]/g, '\u200b$&\u200b');

const SUPPRESS_EMBEDS = 4;

function forDiscord(draft: Draft): Outgoing[] {
  const { hook, delivery, say, origin, discordIds } = draft;
  const markup: Markup = {
    escape: escapeForDiscord,
    time: (at) => `<t:${seconds(at)}:F>`,
    link: (label, url) => `[${label}](<${url}>)`,
  };
  const mentionsIn = ({ mentions = [] }: PostLine) =>
    mentions.flatMap((person) => discordIds.get(person) ?? []);
  const lines = linesOf(delivery.post).map((line) =>
    [lineIn(draft, markup, line), ...mentionsIn(line).map((id) => `<@${id}>`)].join(' ').trim(),
  );
  const url = new URL(hook.url);
  url.searchParams.set('wait', 'true');
  const title = `**${say(delivery.post.title, markup)}**`;
  return inParts([title, ...lines.filter(Boolean)], MOST_CHARACTERS.discord).map((content) => {
    const users = [...new Set(discordIds.values())].filter((id) => content.includes(`<@${id}>`));
    return {
      url: url.href,
      headers: { ...HEADERS, 'user-agent': `DiscordBot (${origin}, ${VERSION})` },
      body: JSON.stringify({ content, allowed_mentions: { parse: [], users }, flags: SUPPRESS_EMBEDS }),
    };
  });
}

function forSlack(draft: Draft): Outgoing[] {
  const { hook, delivery, league, say } = draft;
  const markup: Markup = {
    escape: escapeForSlack,
    time: (at) => `<!date^${seconds(at)}^{date_long} {time}|${clockTime(at, league.time_zone)}>`,
    link: (label, url) => `<${url}|${label}>`,
  };
  const lines = linesOf(delivery.post).map((line) => lineIn(draft, markup, line));
  const title = `*${say(delivery.post.title, markup)}*`;
  return inParts([title, ...lines.filter(Boolean)], MOST_CHARACTERS.slack).map((text) => ({
    url: hook.url,
    headers: HEADERS,
    body: JSON.stringify({ text, unfurl_links: false }),
  }));
}

function forProgram({ hook, delivery: { id, type, at, post }, league, origin, say }: Draft): Outgoing[] {
  const plain = (said: Message) => say(said, plainIn(league.time_zone));
  const text = [post.title, ...(post.lines ?? []).flatMap((line) => line.text ?? [])].map(plain).join('\n');
  const data = { league: { id: league.id, name: league.name }, text, url: origin + post.path, ...post.data };
  const body = JSON.stringify({ type, timestamp: new Date(at), data }, (key, value: unknown) =>
    // A name may quote what has been hidden.
    key === 'name' && typeof value === 'string' ? plain(message('verbatim', { text: value })) : value,
  );
  const now = new Date();
  const headers = {
    ...HEADERS,
    'webhook-id': id,
    'webhook-timestamp': String(seconds(now.getTime())),
    'webhook-signature': new Webhook(hook.secret ?? '').sign(id, now, body),
  };
  return [{ url: hook.url, headers, body }];
}

export const FORMATS: Record<WebhookKind, Format> = {
  discord: { write: forDiscord, restMs: 400, endedBy: [401, 403, 404, 410], retriesRefusals: false },
  slack: { write: forSlack, restMs: 1000, endedBy: [403, 404, 410], retriesRefusals: false },
  standard: { write: forProgram, restMs: 0, endedBy: [410], retriesRefusals: true },
};
