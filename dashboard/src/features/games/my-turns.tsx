import { useRoute } from '../../api';
import { t } from '../../i18n';
import { Badge, Section } from '../../ui';
import { GameRow, TimeLeft } from './game-list';
import styles from './game-list.module.css';

/** The games that wait for whoever is signed in, the most pressing first. With none, it takes no room. */
export function MyTurns() {
  const turns = useRoute('GET /me/turns', {}, 'my-games').data?.items ?? [];
  if (turns.length === 0) return null;
  return (
    <Section title={t('correspondence.yourTurn', { count: turns.length })}>
      <ul className={`plain-list ${styles.turns}`}>
        {turns.map(({ game, duty, deadline }) => (
          <GameRow key={game.id} game={game}>
            <span className={styles.duty}>
              <Badge tone="brass">{t(`correspondence.duty.${duty}`)}</Badge>
              <TimeLeft deadline={deadline} />
            </span>
          </GameRow>
        ))}
      </ul>
    </Section>
  );
}
