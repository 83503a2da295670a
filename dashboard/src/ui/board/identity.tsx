import type { GameView, Identity, Team } from '@tradecraft/contracts';
import { t } from '../../i18n';

const SHAPES: Record<Identity | Team, string> = {
  red: 'M8 .5 15.5 8 8 15.5.5 8Z',
  blue: 'M8 1a7 7 0 1 0 0 14A7 7 0 0 0 8 1Zm0 4a3 3 0 1 1 0 6 3 3 0 0 1 0-6Z',
  agent: 'm8 .5 2.3 5 5.4.6-4 3.7 1.1 5.4L8 12.5l-4.8 2.7 1.1-5.4-4-3.7 5.4-.6Z',
  bystander: 'M1.5 6h13v4h-13Z',
  assassin: 'M3.5.8 8 5.3 12.5.8l2.7 2.7L10.7 8l4.5 4.5-2.7 2.7L8 10.7l-4.5 4.5-2.7-2.7L5.3 8 .8 3.5Z',
  a: 'M8 1.5 15.5 14.5H.5Z',
  b: 'M2 2h12v12H2Z',
};

/** Colour never stands alone: every identity and team has a shape. It takes the colour and size of the text. */
export function Emblem({ of, className }: { of: Identity | Team; className?: string }) {
  return (
    <svg viewBox="0 0 16 16" width="1em" height="1em" className={className} data-emblem={of} aria-hidden>
      <path d={SHAPES[of]} fill="currentColor" fillRule="evenodd" />
    </svg>
  );
}

/** The game's own name for a team or its agents, such as a league team's. */
export function nameOf({ teams }: Pick<GameView, 'teams'>, of: Identity | Team): string {
  return teams.find(({ id }) => id === of)?.name ?? identityLabel(of);
}

/** Short enough for a card, whatever the teams are called. */
export const identityLabel = (of: Identity | Team) => t(`term.identity.${of}`);
