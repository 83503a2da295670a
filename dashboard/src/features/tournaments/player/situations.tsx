import type { MyMatches, TeamSituation } from '@tradecraft/contracts';
import { rich } from '../../../i18n';
import { Link, Notice } from '../../../ui';

/** Without those that a check-in's own notice stands for. */
export const situationsIn = ({ situations, checkIns }: MyMatches) =>
  situations.filter(({ tournament }) => !checkIns.some((each) => each.tournament.id === tournament.id));

/** What a player may not expect, and should see without looking for it. */
export const isSurprise = ({ kind }: TeamSituation) => kind === 'bye' || kind === 'left-out';

export function Situations({ situations }: { situations: TeamSituation[] }) {
  return situations.map((situation) => {
    const { tournament, team, kind, round = '' } = situation;
    return (
      <Notice key={tournament.id} tone={isSurprise(situation) ? 'brass' : 'neutral'}>
        {rich(`matches.situation.${kind}`, {
          team: team.name,
          round,
          tournament: <Link href={`/tournaments/${tournament.id}`}>{tournament.name}</Link>,
        })}
      </Notice>
    );
  });
}
