import { type GameView, type Mode, MODE_INFO, usualPack } from '@tradecraft/contracts';
import { language } from '../../../i18n';

/** Cards that nobody chose go with the mode. The server sees to that only for the mode's own pack. */
export function modeChange({ mode: before, pack }: GameView, mode: Mode): { mode: Mode; pack?: string[] } {
  const usualFor = (one: Mode) => usualPack(one, language) ?? MODE_INFO[one].defaultPack;
  return pack.ids.join() === usualFor(before) && language !== 'en'
    ? { mode, pack: [usualFor(mode)] }
    : { mode };
}
