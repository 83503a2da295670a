import { type LanguageCode, LANGUAGES } from '@tradecraft/contracts';
import { Select } from './fields';

/** Each is named in itself, for someone who can't read the page. */
function ownName(code: LanguageCode): string {
  const name = new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
}

export function LanguageSelect(props: {
  label: string;
  hint?: string;
  value: LanguageCode;
  onChange: (language: LanguageCode) => void;
}) {
  return <Select options={LANGUAGES.map((value) => ({ value, label: ownName(value) }))} {...props} />;
}
