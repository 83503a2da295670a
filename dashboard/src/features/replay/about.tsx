import { type GameView } from '@tradecraft/contracts';
import { listOf, render, t } from '../../i18n';
import { Badge, DocumentTitle, Emblem, Link, LocalTime } from '../../ui';
import { gameTitle } from './game-title';
import styles from './replay.module.css';

function Players({ game }: { game: GameView }) {
  return game.teams.map(({ id }) => {
    const seats = game.seats.filter(({ team }) => team === id);
    return (
      seats.length > 0 && (
        <p key={id} className={styles.players} data-tone={id}>
          <Emblem of={id} />
          <bdi>
            {listOf(
              seats.map(({ name, role }) =>
                role === 'spymaster' ? t('replay.about.spymaster', { name }) : name,
              ),
            )}
          </bdi>
        </p>
      )
    );
  });
}

/** Nothing here tells how the game went. */
export function About({ game, startedAt }: { game: GameView; startedAt: number }) {
  const { id, mode, fixture, imported, status } = game;
  const title = gameTitle(game);
  return (
    <header className={styles.about}>
      <DocumentTitle>{t('replay.about.documentTitle', { game: title })}</DocumentTitle>
      <p className="stamp muted">
        {t(`term.mode.${mode}.name`)} · <LocalTime at={startedAt} format="date" />{' '}
        {imported && <Badge>{t('replay.about.imported')}</Badge>}
      </p>
      <h1>
        <bdi>{title}</bdi>
      </h1>
      {fixture && <Link href={`/tournaments/${fixture.tournament}`}>{render(fixture.titleMessage)}</Link>}
      {game.title && <bdi className="muted">{game.title}</bdi>}
      {fixture && <Players game={game} />}
      {!imported && (
        <Link href={`/games/${id}`}>
          {status === 'finished' ? t('replay.about.back') : t('replay.about.live')}
        </Link>
      )}
    </header>
  );
}
