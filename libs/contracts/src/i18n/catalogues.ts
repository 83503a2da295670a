import type { AbstractIntlMessages } from 'use-intl/core';
import { ENGLISH } from './en';
import type { LanguageCode } from './languages';
import de from './translations/de.json' with { type: 'json' };
import es from './translations/es.json' with { type: 'json' };
import fr from './translations/fr.json' with { type: 'json' };

/** All but the English one are model-written, and no native speaker has checked them. */
export const CATALOGUES: Record<LanguageCode, AbstractIntlMessages> = { en: ENGLISH, fr, de, es };
