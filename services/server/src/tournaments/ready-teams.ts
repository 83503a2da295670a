import { COLOURS } from '@tradecraft/contracts';
import type { Game } from '@tradecraft/rules';

export const readyTeams = ({ ready, fixture }: Game): string[] =>
  COLOURS.filter((colour) => ready.includes(colour)).flatMap((colour) => fixture?.squads[colour].id ?? []);
