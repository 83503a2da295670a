import type { ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import { t } from '../../../i18n';
import styles from './markdown.module.css';

const OutsideLink = ({ href, children }: { href: string; children: ReactNode }) => (
  <a href={href} target="_blank" rel="noopener noreferrer nofollow">
    {children}
  </a>
);

/** Headings go below the page's own. An image becomes a link, so that reading a page tells no other host of the reader. */
const COMPONENTS: Components = {
  h1: 'h3',
  h2: 'h3',
  h3: 'h4',
  h5: 'h4',
  h6: 'h4',
  // The library empties an address such as `javascript:`.
  a: ({ href, children }) => (href ? <OutsideLink href={href}>{children}</OutsideLink> : children),
  img({ src, alt = '' }) {
    const href = typeof src === 'string' ? src : '';
    return href ? <OutsideLink href={href}>{t('clubs.image', { name: alt || href })}</OutsideLink> : alt;
  },
};

/** With no plugin for it, raw HTML stays text. */
export function Markdown({ text }: { text: string }) {
  return (
    <div className={styles.markdown} dir="auto">
      <ReactMarkdown components={COMPONENTS}>{text}</ReactMarkdown>
    </div>
  );
}
