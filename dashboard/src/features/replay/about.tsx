import { type GameView, MODE_INFO } from '@tradecraft/contracts';
import { Badge, DocumentTitle, Emblem, Link, listOf, LocalTime } from '../../ui';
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
            {listOf(seats.map(({ name, role }) => (role === 'spymaster' ? `${name} (spymaster)` : name)))}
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
      <DocumentTitle>{`Replay: ${title}`}</DocumentTitle>
      <p className="stamp muted">
        {MODE_INFO[mode].name} · <LocalTime at={startedAt} format="date" />{' '}
        {imported && <Badge>Imported</Badge>}
      </p>
      <h1>
        <bdi>{title}</bdi>
      </h1>
      {fixture && <Link href={`/tournaments/${fixture.tournament}`}>{fixture.title}</Link>}
      {fixture && <Players game={game} />}
      {!imported && (
        <Link href={`/games/${id}`}>
          {status === 'finished' ? 'Back to the table' : 'Still being played: watch it live'}
        </Link>
      )}
    </header>
  );
}
