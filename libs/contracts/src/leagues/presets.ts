import { DAY_SECONDS } from '../durations';
import { correspondenceClocks } from '../games/correspondence';
import type { Ruleset } from '../games/ruleset';
import { LEAGUE_RULES } from '../games/ruleset-presets';

export const LEAGUE_PRESETS = ['standard', 'relaxed', 'blitz', 'strict', 'correspondence'] as const;
export type LeaguePreset = (typeof LEAGUE_PRESETS)[number];

/** A league's ruleset is one of these with the league's changes, and then the tournament's, on top. */
export const LEAGUE_PRESET_RULES: Record<LeaguePreset, Ruleset> = {
  standard: LEAGUE_RULES,
  relaxed: { ...LEAGUE_RULES, clock: 'off', allow: ['compounds', 'names', 'acronyms'], penalty: 'end-turn' },
  blitz: { ...LEAGUE_RULES, firstClueSeconds: 90, clueSeconds: 45, guessSeconds: 45, caseSeconds: 90 },
  strict: { ...LEAGUE_RULES, referee: 'strict', guessDelaySeconds: 5 },
  correspondence: { ...LEAGUE_RULES, ...correspondenceClocks(DAY_SECONDS), appealHours: 72 },
};
