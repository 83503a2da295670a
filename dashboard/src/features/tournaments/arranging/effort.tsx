import type { MatchDetail } from '@tradecraft/contracts';
import { useServerNow } from '../../../api';
import { rich, t } from '../../../i18n';
import { When } from '../../leagues/shared/times';
import { needsTime } from '../match/match-state';
import { ownSide, useArrangement } from './arrangement';

/** What the window's end would mean, and for a player where their own team stands. */
export function Effort({ match }: { match: MatchDetail }) {
  const now = useServerNow(10_000);
  const team = useArrangement(match).data?.teams.find(({ id }) => id === ownSide(match)?.id);
  if (!needsTime(match) || match.status !== 'open' || match.clock) return null;
  if (!team) return <p className="muted">{t('arranging.window.rule')}</p>;
  const { triedAt } = team;
  if (triedAt === null || triedAt > (match.window?.closesAt ?? 0))
    return <p className="muted">{t('arranging.window.untried')}</p>;
  return (
    <p className="muted">
      {triedAt <= now
        ? t('arranging.window.tried')
        : rich('arranging.window.trying', { time: <When at={triedAt} /> })}
    </p>
  );
}
