'use client';
import { QueryClientProvider } from '@tanstack/react-query';
import { usePathname } from 'next/navigation';
import { type ReactNode, useEffect } from 'react';
import { forgetLatestChange, queryClient, useHiding } from '../../api';
import { t } from '../../i18n';
import { ConfirmHost } from '../confirm';
import { Link } from '../link';
import { NamePromptHost } from '../name-prompt';
import { ToastHost } from '../toast';
import { Header } from './header';
import { OwnLanguageKeeper } from './own-language';
import styles from './shell.module.css';
import { SuspensionNotice } from './suspension-notice';

/**
 * A screen that needs the room sets `data-chrome` on its root: `compact` drops the footer, and the header on a
 * phone; `none` drops both everywhere.
 */
export function Shell({ bell, children }: { bell: ReactNode; children: ReactNode }) {
  useHiding();
  const path = usePathname();
  useEffect(() => forgetLatestChange(), [path]);
  return (
    <QueryClientProvider client={queryClient}>
      <Header bell={bell} />
      <main id="main" className={styles.main}>
        <SuspensionNotice />
        {children}
      </main>
      <footer className={styles.footer}>
        <Link href="/puzzle">{t('shell.puzzle')}</Link>
        <Link href="/packs">{t('shell.packs')}</Link>
        <Link href="/referee">{t('shell.tryClue')}</Link>
        <Link href="/precedents">{t('shell.precedents')}</Link>
        <a href="/api/docs">{t('shell.apiReference')}</a>
        <p>{t('shell.unofficial')}</p>
      </footer>
      <OwnLanguageKeeper />
      <NamePromptHost />
      <ConfirmHost />
      <ToastHost />
    </QueryClientProvider>
  );
}
