import clsx from 'clsx';
import type { ReactNode } from 'react';
import { t } from '../i18n';
import { Row } from './layout';
import styles from './page.module.css';
import { Skeleton } from './states';

/** Render exactly one on every screen. `Page` does it for you. */
export function DocumentTitle({ children }: { children: string }) {
  return <title>{t('shell.documentTitle', { page: children })}</title>;
}

interface PageProps {
  title: string;
  /** For the browser's tab, if it is not `title`. */
  documentTitle?: string;
  /** A stamped line above the title, such as a link to the parent page. */
  eyebrow?: ReactNode;
  lead?: ReactNode;
  actions?: ReactNode;
  narrow?: boolean;
  children?: ReactNode;
}

export function Page({ title, documentTitle = title, eyebrow, lead, actions, narrow, children }: PageProps) {
  return (
    <div className={clsx(styles.page, narrow && styles.narrow)}>
      <DocumentTitle>{documentTitle}</DocumentTitle>
      <header className={styles.head}>
        <div className={styles.titles}>
          {eyebrow && <div className={`stamp ${styles.eyebrow}`}>{eyebrow}</div>}
          <h1>
            <bdi>{title}</bdi>
          </h1>
          {lead && <div className={styles.lead}>{lead}</div>}
        </div>
        {actions && <Row data-print="hide">{actions}</Row>}
      </header>
      {children}
    </div>
  );
}

/** For a page whose title is not known yet. */
export function PageSkeleton({ title }: { title: string }) {
  return (
    <div className={styles.page}>
      <DocumentTitle>{title}</DocumentTitle>
      <h1 className="visually-hidden">{title}</h1>
      <Skeleton rows={5} />
    </div>
  );
}

interface SectionProps {
  title: string;
  lead?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Section({ title, lead, actions, children }: SectionProps) {
  return (
    <section className={styles.section}>
      <header className={styles.sectionHead}>
        <h2>{title}</h2>
        {actions && <Row data-print="hide">{actions}</Row>}
      </header>
      {lead && <p className={styles.lead}>{lead}</p>}
      {children}
    </section>
  );
}
