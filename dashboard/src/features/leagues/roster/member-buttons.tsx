import type { LeagueTeam, LeagueView, TeamMember } from '@tradecraft/contracts';
import { useMe } from '../../../api';
import { t } from '../../../i18n';
import { ActionButton } from '../../../ui';
import { requestAndReload } from '../shared/live';
import { captains } from '../shared/parts';
import { changeRoster } from './roster-changes';
import { useIsLocked } from './roster-rules';

interface MemberButtonsProps {
  league: LeagueView;
  team: LeagueTeam;
  member: TeamMember;
}

/** What a captain does with a player, and a player with their own place. */
export function MemberButtons({
  league,
  team,
  member: { id: person, name, role, claim },
}: MemberButtonsProps) {
  const isOwn = useMe().person?.id === person;
  const isLocked = useIsLocked(league);
  const isCaptain = captains(league.you, team.id);
  const remove = () => changeRoster(league.id, team.id, { kind: 'remove', person });
  if (role === 'captain') return null;
  return (
    <>
      {isCaptain && claim === 'claimed' && (
        <ActionButton
          size="small"
          aria-label={t('clubs.team.makeCaptainNamed', { name })}
          action={() =>
            requestAndReload('PUT /leagues/:league/teams/:team/captain', {
              params: { league: league.id, team: team.id },
              body: { person },
            })
          }
          warning={{
            title: t('clubs.team.captainQuestion', { name }),
            body: t('clubs.team.captainWarning', { name }),
            action: t('clubs.team.makeCaptain'),
          }}
        >
          {t('clubs.team.makeCaptain')}
        </ActionButton>
      )}
      {isCaptain && !isLocked && !league.you.organiser && (
        <ActionButton
          size="small"
          aria-label={t('clubs.team.removeNamed', { name })}
          action={remove}
          warning={{
            title: t('teams.member.removeQuestion', { name }),
            body: t('teams.member.removeWarning', { team: team.name }),
            action: t('clubs.team.remove'),
            danger: true,
          }}
        >
          {t('clubs.team.remove')}
        </ActionButton>
      )}
      {isOwn && !isLocked && (
        <ActionButton
          size="small"
          action={remove}
          warning={{
            title: t('clubs.team.leaveQuestion', { team: team.name }),
            body: t('clubs.team.leaveWarning'),
            action: t('clubs.team.leave'),
            danger: true,
          }}
        >
          {t('clubs.team.leave')}
        </ActionButton>
      )}
    </>
  );
}
