import { type ClueView, type GameView, isInvalidClue } from '@tradecraft/contracts';
import { t } from '../../../i18n';
import { cardName, Emblem, nameOf } from '../../../ui';
import { clueWord, countText, identityText, reviewText, rulingText, timeoutText } from '../wording';
import styles from './clue-history.module.css';

interface HistoryProps {
  game: GameView;
  /** Leaves out what only a spymaster may know. */
  hideKey?: boolean;
}

function Timeouts({ game, turn }: { game: GameView; turn: number }) {
  return game.timeouts
    ?.filter((timeout) => timeout.turn === turn)
    .map((timeout) => (
      <p key={timeout.phase} className={styles.remark}>
        {timeoutText(game, timeout)}
      </p>
    ));
}

function ClueEntry({ game, clue, hideKey }: HistoryProps & { clue: ClueView }) {
  const name = (index: number) => cardName(game.cards[index]);
  const { targets, findings, allowed } = hideKey ? ({} as Partial<ClueView>) : clue;
  return (
    <li className={styles.entry}>
      <p className={styles.clue} data-tone={clue.team} data-invalid={isInvalidClue(clue) || undefined}>
        <Emblem of={clue.team} />
        <span className="visually-hidden">{nameOf(game, clue.team)}:</span>
        <bdi>{clueWord(clue)}</bdi> <b>{countText(clue.count)}</b>
      </p>
      {clue.guesses.length > 0 && (
        <p className={styles.guesses}>
          {clue.guesses.map(({ card, identity }) => (
            <span key={card} data-tone={identity}>
              <Emblem of={identity} /> <bdi>{name(card)}</bdi>
              <span className="visually-hidden">, {identityText(game, identity)}.</span>
            </span>
          ))}
        </p>
      )}
      {targets && <p className={styles.aside}>{t('play.history.meant', { cards: targets.map(name) })}</p>}
      {allowed && <p className={styles.aside}>{t('play.history.allowed')}</p>}
      {!allowed && !clue.ruling && findings?.[0] && (
        <p className={styles.remark}>{t('play.doubtful', { reason: findings[0].message })}</p>
      )}
      {clue.challenge && !clue.ruling && (
        <p className={styles.remark}>
          {t('play.history.challenged', { rule: t(`term.clueRule.${clue.challenge}.title`) })}
        </p>
      )}
      {clue.ruling && <p className={styles.remark}>{rulingText(clue.ruling, clue)}</p>}
      {clue.review && <p className={styles.remark}>{reviewText(clue.review, clue)}</p>}
      <Timeouts game={game} turn={clue.turn} />
    </li>
  );
}

/** The latest clue first. A turn whose time ran out before any clue has an entry of its own. */
export function ClueHistory({ game, hideKey }: HistoryProps) {
  const { clues, timeouts = [] } = game;
  const turns = [...new Set([...clues, ...timeouts].map(({ turn }) => turn))].sort(
    (one, other) => other - one,
  );
  if (turns.length === 0) return <p className="muted">{t('play.history.empty')}</p>;
  return (
    <ol className={`plain-list ${styles.history}`} aria-label={t('play.history.label')} tabIndex={0}>
      {turns.map((turn) => {
        const clue = clues.find((given) => given.turn === turn);
        return clue ? (
          <ClueEntry key={turn} game={game} clue={clue} hideKey={hideKey} />
        ) : (
          <li key={turn} className={styles.entry}>
            <Timeouts game={game} turn={turn} />
          </li>
        );
      })}
    </ol>
  );
}
