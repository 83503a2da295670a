/** The scope of casual games. As a value, and not a null, it lets one index serve every list. */
const SITE = 'site';

export const scopeOf = (league: string | null | undefined): string => league ?? SITE;
export const leagueOf = (scope: string): string | null => (scope === SITE ? null : scope);
