'use client';
import { Menu, UserRound } from 'lucide-react';
import { usePathname } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { useMe } from '../../api';
import { t } from '../../i18n';
import { Button } from '../button';
import { Dialog } from '../dialog';
import { Link } from '../link';
import { NAVIGATION } from './navigation';
import { OwnLanguageButton, OwnLanguageField } from './own-language';
import styles from './shell.module.css';
import { ThemeToggle } from './theme-toggle';
import { WaitingCases } from './waiting-cases';

function NavigationLinks({ onFollow }: { onFollow?: () => void }) {
  const { person } = useMe();
  const path = usePathname();
  const within = (prefix: string) => path === prefix || path.startsWith(`${prefix}/`);
  return NAVIGATION.filter(
    ({ roles }) => !roles || person?.grants.some(({ role }) => roles.includes(role)),
  ).map(({ place, href, covers = [] }) => (
    <Link
      key={href}
      href={href}
      aria-current={[href, ...covers].some(within) ? 'page' : undefined}
      onClick={onFollow}
    >
      {t(`shell.place.${place}`)}
      {href === '/desk' && <WaitingCases />}
    </Link>
  ));
}

export function Header({ bell }: { bell: ReactNode }) {
  const { person, suspension, loading } = useMe();
  const name = (person ?? suspension)?.name;
  const [menuOpen, setMenuOpen] = useState(false);
  const closeMenu = () => setMenuOpen(false);
  return (
    <header className={styles.header}>
      <a href="#main" className={styles.skip}>
        {t('shell.skip')}
      </a>
      <Link href="/" className={styles.brand}>
        <img src="/icon.svg" alt="" width={30} height={30} />
        {t('shell.brand')}
      </Link>
      <nav aria-label={t('shell.mainLinks')} className={styles.links}>
        <NavigationLinks />
      </nav>
      <Link
        href="/account"
        className={styles.account}
        aria-label={name ? t('shell.accountOf', { name }) : t('shell.signIn')}
      >
        <UserRound />
        {!loading && <bdi>{name ?? t('shell.signIn')}</bdi>}
      </Link>
      {bell}
      <span className={styles.wideOnly}>
        <OwnLanguageButton />
        <ThemeToggle />
      </span>
      <span className={styles.narrowOnly}>
        <Button
          variant="quiet"
          icon={<Menu />}
          aria-label={t('shell.menu')}
          onClick={() => setMenuOpen(true)}
        />
        {Boolean(person?.grants.length) && <WaitingCases />}
      </span>
      <Dialog open={menuOpen} title={t('shell.menu')} onClose={closeMenu}>
        <nav aria-label={t('shell.pages')} className={styles.menu}>
          <NavigationLinks onFollow={closeMenu} />
          <Link href="/account" onClick={closeMenu}>
            {person ? t('shell.account') : t('shell.signIn')}
          </Link>
        </nav>
        <OwnLanguageField />
        <ThemeToggle labelled />
      </Dialog>
    </header>
  );
}
