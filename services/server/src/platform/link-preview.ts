export interface LinkPreview {
  title: string;
  description: string;
  /** The path of a wide picture. */
  image?: string;
}

export abstract class LinkPreviews {
  /** What a link to a page unfurls to in a chat. Undefined for a page that has nothing of its own to say. */
  abstract of(url: URL): Promise<LinkPreview | undefined>;
}

const escaped = (text: string) => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** Changes only the head, and no script: the content policy holds their hashes. */
export function withPreview(html: string, { title, description, image }: LinkPreview, url: URL): string {
  const properties = {
    type: 'website',
    site_name: 'Tradecraft',
    title,
    description,
    url: url.href,
    image: url.origin + (image ?? '/icon-512.png'),
  };
  const tags = Object.entries(properties).map(
    ([name, content]) => `<meta property="og:${name}" content="${escaped(content)}"/>`,
  );
  const card = image ? 'summary_large_image' : 'summary';
  // Functions, because `$&` in a name would mean something in a replacement string.
  return html
    .replace(/<title>[^<]*<\/title>/, () => `<title>${escaped(title)} · Tradecraft</title>`)
    .replace('</head>', () => `${tags.join('')}<meta name="twitter:card" content="${card}"/></head>`);
}
