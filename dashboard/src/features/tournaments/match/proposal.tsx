import type { MatchDetail } from '@tradecraft/contracts';
import { useServerNow } from '../../../api';
import { rich, t } from '../../../i18n';
import { Notice } from '../../../ui';
import { captains } from '../../leagues/shared/parts';
import { When } from '../../leagues/shared/times';
import { OrderButton } from '../shared/order-button';
import { isAhead } from './match-state';

export const captainsIn = ({ you, home, away }: MatchDetail) =>
  [home, away].some(({ team }) => captains(you, team?.id));

export function Proposal({ match }: { match: MatchDetail }) {
  const { proposal, tournament, home, away, you } = match;
  const now = useServerNow(10_000);
  if (!proposal || proposal.startsAt <= now || !isAhead(match)) return null;
  const isOwn = proposal.by === you.team?.id;
  const answer = { type: 'answer-proposal', match: match.number, startsAt: proposal.startsAt } as const;
  return (
    <Notice
      actions={
        captainsIn(match) && (
          <>
            {!isOwn && (
              <OrderButton
                size="small"
                variant="primary"
                tournament={tournament}
                order={{ ...answer, accept: true }}
              >
                {t('matches.arrange.accept')}
              </OrderButton>
            )}
            <OrderButton size="small" tournament={tournament} order={{ ...answer, accept: false }}>
              {isOwn ? t('matches.arrange.withdrawProposal') : t('matches.arrange.decline')}
            </OrderButton>
          </>
        )
      }
    >
      {rich(isOwn ? 'matches.arrange.ownProposal' : 'matches.arrange.proposal', {
        team: (home.team?.id === proposal.by ? home : away).label,
        time: <When at={proposal.startsAt} />,
      })}
    </Notice>
  );
}
