import { type GameSummary } from '@tradecraft/contracts';
import type { ReactNode } from 'react';
import { render, rich, t } from '../../i18n';
import { Badge, Emblem, Link, LocalTime, nameOf, Timer } from '../../ui';
import styles from './game-list.module.css';
import { isToAct, useMySeat } from './seats';
import { lineUpText, resultHeadline, teamsText } from './wording';

/** A headline, and the line below it. A mixer's sides have only colours, so its games go by their tables. */
function linesOf(game: GameSummary): [string, string] {
  if (!game.titleMessage)
    return [lineUpText(game) || t('games.list.emptyTable'), t(`term.mode.${game.mode}.name`)];
  const title = render(game.titleMessage);
  return game.teams.every(({ nameMessage }) => nameMessage)
    ? [title, lineUpText(game)]
    : [teamsText(game), title];
}

function Standing({ game }: { game: GameSummary }) {
  const seat = useMySeat(game);
  if (game.result) return <span className={styles.result}>{resultHeadline(game, game.result)}</span>;
  if (game.status === 'lobby') return <Badge>{t('games.list.inLobby')}</Badge>;
  if (isToAct(game, seat))
    return (
      <span className={styles.duty}>
        <Badge tone="brass">{t('games.list.yourTurn')}</Badge>
        <TimeLeft deadline={game.turn?.deadline} />
      </span>
    );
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

export function TimeLeft({ deadline }: { deadline?: number | null }) {
  return deadline && <span>{rich('correspondence.left', { time: <Timer to={deadline} /> })}</span>;
}

interface GameRowProps {
  game: GameSummary;
  /** The game's page then offers no seat to someone who has none. */
  toWatch?: boolean;
  children: ReactNode;
}

export function GameRow({ game, toWatch, children }: GameRowProps) {
  const [headline, detail] = linesOf(game);
  return (
    <li>
      <Link href={`/games/${game.id}${toWatch && !game.title ? '?view=watch' : ''}`} className={styles.game}>
        <span className={styles.about}>
          <bdi className={styles.title}>{headline}</bdi>
          <span className="muted">
            <bdi>{detail}</bdi> · <LocalTime at={game.createdAt} format="relative" />
          </span>
        </span>
        {children}
      </Link>
    </li>
  );
}

export function GameList({ games, toWatch }: { games: GameSummary[]; toWatch?: boolean }) {
  return (
    <ul className={`plain-list ${styles.list}`}>
      {games.map((game) => (
        <GameRow key={game.id} game={game} toWatch={toWatch}>
          <Standing game={game} />
        </GameRow>
      ))}
    </ul>
  );
}
