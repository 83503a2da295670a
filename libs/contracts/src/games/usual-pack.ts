import type { LanguageCode } from '../i18n/languages';
import { type Mode, MODE_INFO } from './modes';

const WORDS_IN: Partial<Record<LanguageCode, string>> = { fr: 'french', de: 'german', es: 'spanish' };

/** The pack to offer someone who reads that language. Undefined where the mode's own will do. */
export const usualPack = (mode: Mode, language: LanguageCode): string | undefined =>
  MODE_INFO[mode].defaultPack === 'pictures' ? undefined : WORDS_IN[language];
