'use client';
import { SunMoon } from 'lucide-react';
import { t } from '../../i18n';
import { Button } from '../button';
import { usePreference } from '../preference';

export function ThemeToggle({ labelled }: { labelled?: boolean }) {
  const [saved, save] = usePreference('theme');

  function toggle() {
    const dark = saved ? saved === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
    const theme = dark ? 'light' : 'dark';
    document.documentElement.dataset.theme = theme;
    save(theme);
  }

  return (
    <Button
      variant={labelled ? 'secondary' : 'quiet'}
      icon={<SunMoon />}
      aria-label={t('shell.theme')}
      onClick={toggle}
    >
      {labelled && t('shell.theme')}
    </Button>
  );
}
