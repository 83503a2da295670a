import { MODE_INFO, type TeamView } from '@tradecraft/contracts';
import { t } from '../../../i18n';
import { Emblem, nameOf } from '../../../ui';
import styles from './score.module.css';
import type { TableState } from './situation';

interface TallyProps {
  tone: TeamView['id'] | 'agent' | 'brass';
  name: string;
  left: number;
  total: number;
  label: string;
}

function Tally({ tone, name, left, total, label }: TallyProps) {
  return (
    <div className={styles.tally} data-tone={tone} role="img" aria-label={label}>
      <span className={styles.line}>
        {tone !== 'brass' && <Emblem of={tone} />}
        <bdi className={styles.name}>{name}</bdi>
        <b className={styles.figure}>{left}</b>
      </span>
      <span className={styles.pips}>
        {Array.from({ length: total }, (_, pip) => (
          <span key={pip} data-left={pip < left || undefined} />
        ))}
      </span>
    </div>
  );
}

/** The agents still to find, and in Duet the turns left to do it in. */
export function Score({ game }: { game: TableState }) {
  const { places } = MODE_INFO[game.mode];
  const sharesAgents = places.every(({ role }) => role === 'player');
  const turnsLeft = game.turn?.turnsLeft;
  return (
    <div className={styles.score}>
      {game.teams.slice(0, sharesAgents ? 1 : undefined).map(({ id, agents, agentsLeft }) => {
        const shown = places.some(({ team }) => team === id) ? nameOf(game, id) : t('play.score.opponent');
        const left = t('play.score.agentsLeft', { count: agentsLeft });
        return sharesAgents ? (
          <Tally
            key={id}
            tone="agent"
            name={t('play.score.agents')}
            left={agentsLeft}
            total={agents}
            label={left}
          />
        ) : (
          <Tally
            key={id}
            tone={id}
            name={shown}
            left={agentsLeft}
            total={agents}
            label={t('play.score.teamAgentsLeft', { team: shown, count: agentsLeft })}
          />
        );
      })}
      {turnsLeft !== undefined && (
        <Tally
          tone="brass"
          name={t('play.score.turns')}
          left={turnsLeft}
          total={game.rules.duetTurns}
          label={t('play.score.turnsLeft', { count: turnsLeft })}
        />
      )}
    </div>
  );
}
