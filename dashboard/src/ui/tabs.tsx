'use client';
import clsx from 'clsx';
import { usePathname } from 'next/navigation';
import { type KeyboardEvent, type ReactNode, useId } from 'react';
import { Link } from './link';
import styles from './tabs.module.css';

interface TabsProps<Value extends string> {
  label: string;
  tabs: readonly { value: Value; label: ReactNode }[];
  value: Value;
  onChange: (value: Value) => void;
  className?: string;
  /** The panel of the chosen tab. */
  children: ReactNode;
}

export function Tabs<Value extends string>({
  label,
  tabs,
  value,
  onChange,
  className,
  children,
}: TabsProps<Value>) {
  const id = useId();

  function moveByKey(event: KeyboardEvent) {
    const at = tabs.findIndex((tab) => tab.value === value);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    const next = to === undefined ? undefined : tabs.at(to);
    if (!next) return;
    event.preventDefault();
    onChange(next.value);
    document.getElementById(`${id}-${next.value}`)?.focus();
  }

  return (
    <div className={clsx(styles.tabs, className)}>
      <div role="tablist" aria-label={label} className={styles.list} onKeyDown={moveByKey}>
        {tabs.map((tab) => (
          <button
            key={tab.value}
            type="button"
            role="tab"
            id={`${id}-${tab.value}`}
            className={styles.tab}
            aria-selected={tab.value === value}
            aria-controls={id}
            tabIndex={tab.value === value ? 0 : -1}
            onClick={() => onChange(tab.value)}
          >
            {tab.label}
          </button>
        ))}
      </div>
      <div role="tabpanel" id={id} aria-labelledby={`${id}-${value}`} className={styles.panel}>
        {children}
      </div>
    </div>
  );
}

/** Sibling pages, in the look of `Tabs`. */
export function LinkTabs({
  label,
  pages,
}: {
  label: string;
  pages: readonly { label: string; href: string }[];
}) {
  const path = usePathname();
  return (
    <nav aria-label={label} className={styles.list}>
      {pages.map((page) => (
        <Link
          key={page.href}
          href={page.href}
          className={styles.tab}
          aria-current={page.href.split('?')[0] === path ? 'page' : undefined}
        >
          {page.label}
        </Link>
      ))}
    </nav>
  );
}
