import type { LeagueTeam, SquadRole, TeamMember } from '@tradecraft/contracts';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../i18n';
import { Link } from '../../../ui';
import { TeamLink } from '../shared/parts';
import styles from './teams.module.css';

export const squadRoleOptions = () =>
  (['player', 'captain', 'substitute'] as const).map((value) => ({ value, label: t(`teams.role.${value}`) }));

export const RoleMark = ({ role }: { role: SquadRole }) =>
  role !== 'player' && <span className={`stamp muted ${styles.role}`}>{t(`teams.role.${role}`)}</span>;

export function ClaimMark({ claim }: Pick<TeamMember, 'claim'>) {
  if (!claim) return null;
  return (
    <span className={styles.claim} data-tone={claim === 'claimed' ? 'good' : 'neutral'}>
      {claim === 'claimed' && <Check />}
      {t(`teams.claim.${claim}`)}
    </span>
  );
}

interface SquadCardProps {
  title: ReactNode;
  action?: ReactNode;
  highlight?: boolean;
  /** List items. */
  children: ReactNode;
}

export function SquadCard({ title, action, highlight, children }: SquadCardProps) {
  return (
    <div className={styles.squad} data-highlight={highlight || undefined}>
      <div className={styles.head}>
        <p>{title}</p>
        {action}
      </div>
      <ul className="plain-list">{children}</ul>
    </div>
  );
}

export function TeamCard({
  team,
  ...card
}: { team: LeagueTeam } & Pick<SquadCardProps, 'action' | 'highlight'>) {
  return (
    <SquadCard title={<TeamLink team={team} />} {...card}>
      {team.members.map(({ id, name, role, claim }) => (
        <li key={id}>
          <span>
            <Link href={`/players/${id}`}>
              <bdi>{name}</bdi>
            </Link>{' '}
            <RoleMark role={role} />
          </span>
          <ClaimMark claim={claim} />
        </li>
      ))}
    </SquadCard>
  );
}
