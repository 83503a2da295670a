'use client';
import type { LanguageCode } from '@tradecraft/contracts';
import { Languages } from 'lucide-react';
import { usePathname } from 'next/navigation';
import { useEffect } from 'react';
import { request, useMe } from '../../api';
import { isLanguageFixed, language, switchLanguage, t } from '../../i18n';
import { DialogButton } from '../dialog-button';
import { LanguageSelect } from '../language-select';
import { useAction } from '../toast';

const remember = (code: LanguageCode) => request('PUT /me/language', { body: { language: code } });

/** A person's language follows them to each device. Until they have one, it is that of the first page that isn't English. */
export function OwnLanguageKeeper() {
  const { person } = useMe();
  const [id, own] = [person?.id, person?.language];
  // That page spends a link that works once, and then moves on.
  const isEntering = usePathname() === '/enter';
  useEffect(() => {
    if (!id || isEntering || isLanguageFixed || (own ?? 'en') === language) return;
    if (own) switchLanguage(own);
    // If it fails, the next page tries again.
    else remember(language).catch(() => undefined);
  }, [id, own, isEntering]);
  return null;
}

export function OwnLanguageField() {
  const { person } = useMe();
  const choose = useAction(async (code: LanguageCode) => {
    if (person) await remember(code);
    switchLanguage(code);
  });
  return (
    <LanguageSelect
      label={t('shell.language.label')}
      hint={t('shell.language.hint')}
      value={language}
      onChange={(code) => choose.run(code)}
    />
  );
}

export const OwnLanguageButton = () => (
  <DialogButton
    variant="quiet"
    icon={<Languages />}
    aria-label={t('shell.language.label')}
    heading={t('shell.language.title')}
    content={() => <OwnLanguageField />}
  />
);
