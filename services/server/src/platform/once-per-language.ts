import type { LanguageCode } from '@tradecraft/contracts';
import { currentLanguage } from './i18n';

/** Works something out once for each source and language, for as long as the source lives. Those who share it must not alter it. */
export function oncePerLanguage<Source extends object, Made>(
  make: (source: Source) => Made,
): (source: Source) => Made {
  const bySource = new WeakMap<Source, Partial<Record<LanguageCode, Made>>>();
  return (source) => {
    const known = bySource.get(source) ?? {};
    bySource.set(source, known);
    return (known[currentLanguage()] ??= make(source));
  };
}
