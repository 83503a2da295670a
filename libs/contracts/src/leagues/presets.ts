import type { Ruleset } from '../games/ruleset';
import { LEAGUE_RULES } from '../games/ruleset-presets';

export const LEAGUE_PRESETS = ['standard', 'relaxed', 'blitz', 'strict'] as const;
export type LeaguePreset = (typeof LEAGUE_PRESETS)[number];

/** A league's ruleset is one of these with the league's changes, and then the tournament's, on top. */
export const LEAGUE_PRESET_INFO: Record<LeaguePreset, { title: string; text: string; rules: Ruleset }> = {
  standard: { title: 'Standard', text: 'Two minutes for a clue and two for guessing.', rules: LEAGUE_RULES },
  relaxed: {
    title: 'Relaxed',
    text: 'No clocks. Compounds, names and acronyms are allowed, and an invalid clue only ends the turn.',
    rules: { ...LEAGUE_RULES, clock: 'off', allow: ['compounds', 'names', 'acronyms'], penalty: 'end-turn' },
  },
  blitz: {
    title: 'Blitz',
    text: '45 seconds for a clue and 45 for guessing, to fit many rounds into one night.',
    rules: { ...LEAGUE_RULES, firstClueSeconds: 90, clueSeconds: 45, guessSeconds: 45, caseSeconds: 90 },
  },
  strict: {
    title: 'Strict',
    text: 'A doubtful clue is held for approval, and guessing waits five seconds for a challenge.',
    rules: { ...LEAGUE_RULES, referee: 'strict', guessDelaySeconds: 5 },
  },
};
