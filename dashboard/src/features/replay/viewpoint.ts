import { type CardView, type GameView, MODE_INFO, type Team } from '@tradecraft/contracts';
import { t } from '../../i18n';
import type { Option } from '../../ui';
import { identityLabel } from '../../ui';

/** A team stands for its spymaster, or for its side in Duet. */
export type Viewpoint = 'operative' | Team | 'all';

/** The server has already left out what the viewer may not know, so a game in play offers less. */
export function viewpointsOf({ mode, status, cards }: GameView): Option<Viewpoint>[] {
  const operative = {
    value: 'operative',
    label: mode === 'duet' ? t('replay.viewpoint.noKey') : t('term.role.operative'),
  } as const;
  if (status !== 'finished') {
    const knowsKey = cards.some((card) => !card.revealed && (card.identity ?? card.keys));
    return knowsKey ? [operative, { value: 'all', label: t('replay.viewpoint.withKey') }] : [operative];
  }
  const holders = MODE_INFO[mode].places.flatMap(({ team, role }) =>
    team && role !== 'operative'
      ? {
          value: team,
          label:
            role === 'player'
              ? identityLabel(team)
              : t('games.place.inTeam', { team: identityLabel(team), role }),
        }
      : [],
  );
  return [operative, ...holders, { value: 'all', label: t('replay.viewpoint.all') }];
}

function cardFrom(viewpoint: Viewpoint, whole: CardView): CardView {
  const { identity, keys, ...card } = whole;
  if (card.revealed) return { ...card, identity };
  if (viewpoint === 'operative') return card;
  return viewpoint === 'a' || viewpoint === 'b' ? { ...card, identity: keys?.[viewpoint] } : whole;
}

export const seenFrom = (viewpoint: Viewpoint, view: GameView): GameView => ({
  ...view,
  cards: view.cards.map((card) => cardFrom(viewpoint, card)),
});

export const knowsTargets = (viewpoint: Viewpoint, team: Team) => viewpoint === 'all' || viewpoint === team;
