import { currentLanguage, t } from '../i18n';

export interface MailLink {
  label: string;
  url: string;
}

/** What a mail says. Every string is plain text, whoever wrote it: nothing here is read as markup. */
export interface MailContent {
  subject: string;
  /** The subject, unless given. */
  heading?: string;
  /** A paragraph, or a line that leads somewhere. */
  body: (string | MailLink)[];
  /** The one thing to do, as a button. */
  action?: MailLink;
  /** Small print: why it was sent, and how to stop it. */
  footer?: (string | MailLink)[];
}

const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};
const escape = (text: string) => text.replace(/[&<>"']/g, (character) => ENTITIES[character] ?? '');

/** Without line breaks a name can start no header, and pose as no paragraph of ours. Nor can it turn the rest of a line round. */
export const oneLine = (text: string): string =>
  text
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, '')
    .replace(/[\p{Cc}\u2028\u2029]+/gu, ' ')
    .trim();

const plain = (part: string | MailLink) =>
  typeof part === 'string' ? oneLine(part) : `${oneLine(part.label)}\n${part.url}`;

export function asText({ subject, heading = subject, body, action, footer = [] }: MailContent): string {
  const main = [heading, ...body, ...(action ? [action] : [])].map(plain).join('\n\n');
  return `${main}\n\n-- \n${[t('mail.product'), ...footer].map(plain).join('\n')}\n`;
}

// Mail programs drop style sheets and know no variables, so these repeat the dashboard's light colours in place.
const STYLES = {
  desk: 'margin:0;padding:24px 12px;background:#efe8d8;color:#1c1b16;font:16px/1.5 system-ui,Arial,sans-serif',
  column: 'max-width:560px;margin:0 auto;overflow-wrap:anywhere',
  product: 'margin:0 0 12px;font:bold 18px Georgia,serif;color:#77530b',
  paper: 'padding:24px;background:#fbf7ec;border:1px solid #d5cab0;border-radius:6px',
  heading: 'margin:0 0 16px;font:bold 22px/1.25 Georgia,serif',
  paragraph: 'margin:0 0 16px',
  link: 'color:#77530b',
  button:
    'display:inline-block;padding:12px 20px;background:#d9ad55;color:#1c1b16;font-weight:bold;text-decoration:none;border-radius:6px',
  small: 'margin:12px 0 0;font-size:13px;color:#5b5646',
};

const text = (words: string) => escape(oneLine(words));
const anchor = ({ label, url }: MailLink, style: string) =>
  `<a href="${escape(url)}" style="${style}">${text(label)}</a>`;
const paragraph = (style: string) => (part: string | MailLink) =>
  `<p style="${style}">${typeof part === 'string' ? text(part) : anchor(part, STYLES.link)}</p>`;

export function asHtml({ subject, heading = subject, body, action, footer = [] }: MailContent): string {
  return [
    `<!doctype html><html lang="${currentLanguage()}"><head><meta charset="utf-8">`,
    '<meta name="viewport" content="width=device-width,initial-scale=1">',
    `<title>${text(subject)}</title></head><body style="${STYLES.desk}"><div style="${STYLES.column}">`,
    paragraph(STYLES.product)(t('mail.product')),
    `<div style="${STYLES.paper}"><h1 style="${STYLES.heading}">${text(heading)}</h1>`,
    ...body.map(paragraph(STYLES.paragraph)),
    ...(action
      ? [anchor(action, STYLES.button), paragraph(STYLES.small)(t('mail.orCopy', { url: action.url }))]
      : []),
    '</div>',
    ...footer.map(paragraph(STYLES.small)),
    '</div></body></html>',
  ].join('\n');
}
