import { type GameSummary } from '@tradecraft/contracts';
import { render, t } from '../../i18n';
import { Badge, Emblem, Link, LocalTime, nameOf } from '../../ui';
import styles from './game-list.module.css';
import { isToAct, useMySeat } from './seats';
import { lineUpText, resultHeadline, teamsText } from './wording';

/** Only a league game has a title, and its teams have names. */
const sidesOf = (game: GameSummary) => (game.title ? teamsText(game) : lineUpText(game));

function Standing({ game }: { game: GameSummary }) {
  const seat = useMySeat(game);
  if (game.result) return <span className={styles.result}>{resultHeadline(game, game.result)}</span>;
  if (game.status === 'lobby') return <Badge>{t('games.list.inLobby')}</Badge>;
  if (isToAct(game, seat)) return <Badge tone="brass">{t('games.list.yourTurn')}</Badge>;
  const shared = game.turn?.turnsLeft !== undefined;
  return (
    <span className={styles.score}>
      {game.teams.slice(0, shared ? 1 : undefined).map(({ id, agentsLeft }) => (
        <span
          key={id}
          data-tone={id}
          role="img"
          aria-label={t('games.list.left', { name: nameOf(game, shared ? 'agent' : id), count: agentsLeft })}
        >
          <Emblem of={shared ? 'agent' : id} /> {agentsLeft}
        </span>
      ))}
    </span>
  );
}

/** With `toWatch`, a game's page offers no seat to someone who has none. */
export function GameList({ games, toWatch }: { games: GameSummary[]; toWatch?: boolean }) {
  return (
    <ul className={`plain-list ${styles.list}`}>
      {games.map((game) => (
        <li key={game.id}>
          <Link
            href={`/games/${game.id}${toWatch && !game.title ? '?view=watch' : ''}`}
            className={styles.game}
          >
            <span className={styles.about}>
              <bdi className={styles.title}>{sidesOf(game) || t('games.list.emptyTable')}</bdi>
              <span className="muted">
                <bdi>{game.titleMessage ? render(game.titleMessage) : t(`term.mode.${game.mode}.name`)}</bdi>{' '}
                · <LocalTime at={game.createdAt} format="relative" />
              </span>
            </span>
            <Standing game={game} />
          </Link>
        </li>
      ))}
    </ul>
  );
}
