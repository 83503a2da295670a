import { locale, t } from '../../i18n';

const COMMON =
  'ar,bg,ca,cs,da,de,el,en,es,fa,fi,fr,he,hi,hu,id,it,ja,ko,nb,nl,pl,pt,ro,ru,sv,th,tr,uk,ur,vi,zh';

const names = new Intl.DisplayNames(locale, { type: 'language' });

export const languageName = (code: string) => names.of(code) ?? code;

/** `und` is the standard code for a language that is not given. */
export const languageOptions = (current: string) => [
  ...[...new Set([...COMMON.split(','), current])]
    .filter((code) => code !== 'und')
    .map((value) => ({ value, label: languageName(value) }))
    .sort((one, other) => one.label.localeCompare(other.label)),
  { value: 'und', label: t('packs.editor.otherLanguage') },
];
