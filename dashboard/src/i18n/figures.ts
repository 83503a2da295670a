import { locale } from './choice';

/** With `decimals`, it always has that many. */
export const figure = (value: number, decimals?: number): string =>
  value.toLocaleString(locale, {
    useGrouping: false,
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });

export const percent = (share: number): string => share.toLocaleString(locale, { style: 'percent' });
