import type { ControlRoom, LiveTable, MatchSide, TournamentView } from '@tradecraft/contracts';
import { Check, Gavel, UserX } from 'lucide-react';
import { isolated, listOf, rich, t } from '../../../i18n';
import { Emblem, Link, Timer } from '../../../ui';
import { awaitsNewTime, fateOf, hasScore, MatchMarks } from '../match/match-state';
import { Deadline } from '../match/match-time';
import { delayText } from '../shared/delay-text';
import { matchPath } from '../shared/match-path';
import styles from './tournament.module.css';

type Table = ControlRoom['tables'][number];

const absentAt = (live: LiveTable | null) => live?.sides.flatMap(({ absent = [] }) => absent) ?? [];

export const needsALook = ({ match, live }: Table) =>
  match.status === 'stalled' ||
  match.hold === 'awaits-choice' ||
  awaitsNewTime(match) ||
  (live !== null && (live.paused || live.caseOpenedAt !== null || absentAt(live).length > 0));

function Side({ match, live, side, colour }: Table & { side: MatchSide; colour: 'red' | 'blue' }) {
  const seat = live?.sides.find(({ team }) => team === side.team?.id);
  const { agents = 0, agentsLeft = 0 } = seat ?? {};
  return (
    <div
      className={styles.side}
      data-tone={colour}
      data-fate={fateOf(match, side)}
      data-on-turn={live?.turn?.team === colour || undefined}
    >
      <Emblem of={colour} />
      <bdi title={side.label}>{side.label}</bdi>
      {live?.status === 'lobby' &&
        (seat?.ready ? (
          <small>
            <Check /> {t('tournaments.controlRoom.ready')}
          </small>
        ) : (
          <small className="muted">{t('tournaments.controlRoom.notReady')}</small>
        ))}
      {live?.status === 'playing' && (
        <small>
          <meter
            value={agents - agentsLeft}
            max={agents}
            aria-label={t('tournaments.controlRoom.agentsFound')}
          />{' '}
          {t('tournaments.controlRoom.agentsLeft', { count: agentsLeft })}
        </small>
      )}
      {hasScore(match) && (match.bestOf > 1 || match.result) && <b>{side.games}</b>}
    </div>
  );
}

interface TableCardProps extends Table {
  tournament: TournamentView;
  /** For a page that mixes the tables of several tournaments. */
  namesTournament?: boolean;
}

export function TableCard({ tournament, namesTournament, ...table }: TableCardProps) {
  const { match } = table;
  // A night's games have no lobby to look into, and one with the box never leaves it.
  const live = match.night && table.live?.status === 'lobby' ? null : table.live;
  const turn = live?.turn;
  const absent = absentAt(live);
  return (
    <div
      className={styles.table}
      data-trouble={needsALook(table) || undefined}
      role="group"
      aria-label={t('matches.number', { number: match.number })}
    >
      <div className={styles.line}>
        <Link href={matchPath(tournament, match.number)}>
          {namesTournament && `${isolated(tournament.name)} · `}
          {(match.bracket ?? match.section) ? match.title : t('matches.number', { number: match.number })}
        </Link>
        <MatchMarks match={match} most={1} />
      </div>
      <Side match={match} live={live} side={match.home} colour="red" />
      <Side match={match} live={live} side={match.away} colour="blue" />
      {live?.caseOpenedAt && (
        <p className={styles.trouble}>
          <Gavel />
          <span>
            {rich('tournaments.controlRoom.caseOpen', {
              time: <Timer from={live.caseOpenedAt} />,
              link: (text) =>
                tournament.you.moderator ? (
                  <Link href={`/desk?league=${tournament.league.id}`}>{text}</Link>
                ) : (
                  text
                ),
            })}
          </span>
        </p>
      )}
      {absent.length > 0 && (
        <p className={styles.trouble}>
          <UserX />{' '}
          <span>
            {t('tournaments.controlRoom.absent', { names: listOf(absent.map(({ name }) => isolated(name))) })}
          </span>
        </p>
      )}
      {live && live.delaySeconds !== tournament.delaySeconds && (
        <small className="muted">{delayText(live)}</small>
      )}
      {live?.status === 'playing' && match.timeCapAt !== null && (
        <small className="muted">
          <Deadline of="timeCap" at={match.timeCapAt} />
        </small>
      )}
      {live && (
        <div className={styles.line}>
          <span>
            {live.paused && t('tournaments.controlRoom.paused')}
            {!live.paused && turn && (
              <>
                {t(`tournaments.controlRoom.phase.${turn.phase}`, {
                  team: (turn.team === 'red' ? match.home : match.away).label,
                })}{' '}
                {turn.deadline && (
                  <>
                    · <Timer to={turn.deadline} />
                  </>
                )}
              </>
            )}
            {!turn && match.forfeitAt && <Deadline of="forfeitBrief" at={match.forfeitAt} />}
          </span>
          <Link href={`/games/${live.game}`}>
            {live.status === 'lobby'
              ? t('tournaments.controlRoom.lobby')
              : t('tournaments.controlRoom.watch')}
          </Link>
        </div>
      )}
    </div>
  );
}
