import type { ControlRoom, LiveTable, MatchSide, TournamentView } from '@tradecraft/contracts';
import { Check, Gavel, UserX } from 'lucide-react';
import { Emblem, Link, listOf, Timer } from '../../../ui';
import { fateOf, hasScore, MatchMarks } from '../match/match-state';
import { Deadline } from '../match/match-time';
import { matchPath } from '../shared/match-path';
import styles from './tournament.module.css';

type Table = ControlRoom['tables'][number];

const absentAt = (live: LiveTable | null) => live?.sides.flatMap(({ absent = [] }) => absent) ?? [];

export const needsALook = ({ match, live }: Table) =>
  match.status === 'stalled' ||
  match.hold === 'awaits-choice' ||
  (live !== null && (live.paused || live.caseOpenedAt !== null || absentAt(live).length > 0));

const PHASES: Record<NonNullable<LiveTable['turn']>['phase'], string> = {
  clue: 'to give a clue',
  guess: 'to guess',
  ruling: 'awaits a ruling',
  cover: 'to cover an agent',
  'sudden-death': 'to guess',
};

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
            <Check /> Ready
          </small>
        ) : (
          <small className="muted">Not ready</small>
        ))}
      {live?.status === 'playing' && (
        <small>
          <meter value={agents - agentsLeft} max={agents} aria-label="Agents found" /> {agentsLeft} left
        </small>
      )}
      {hasScore(match) && (match.bestOf > 1 || match.result) && <b>{side.games}</b>}
    </div>
  );
}

export function TableCard({ tournament, ...table }: Table & { tournament: TournamentView }) {
  const { match, live } = table;
  const turn = live?.turn;
  const absent = absentAt(live);
  return (
    <div
      className={styles.table}
      data-trouble={needsALook(table) || undefined}
      role="group"
      aria-label={`Match ${match.number}`}
    >
      <div className={styles.line}>
        <Link href={matchPath(tournament, match.number)}>
          {/^Round \d+$/.test(match.title) ? `Match ${match.number}` : match.title}
        </Link>
        <MatchMarks match={match} most={1} />
      </div>
      <Side {...table} side={match.home} colour="red" />
      <Side {...table} side={match.away} colour="blue" />
      {live?.caseOpenedAt && (
        <p className={styles.trouble}>
          <Gavel />
          <span>
            {tournament.you.moderator ? (
              <Link href={`/desk?league=${tournament.league.id}`}>A case is open</Link>
            ) : (
              'A case is open'
            )}
            , for <Timer from={live.caseOpenedAt} />
          </span>
        </p>
      )}
      {absent.length > 0 && (
        <p className={styles.trouble}>
          <UserX /> <span>Absent: {listOf(absent.map(({ name }) => name))}</span>
        </p>
      )}
      {live && (
        <div className={styles.line}>
          <span>
            {live.paused && 'Paused'}
            {!live.paused && turn && (
              <>
                {turn.team === 'red' ? 'Red' : 'Blue'} {PHASES[turn.phase]}{' '}
                {turn.deadline && (
                  <>
                    · <Timer to={turn.deadline} />
                  </>
                )}
              </>
            )}
            {!turn && match.forfeitAt && (
              <>
                Forfeit <Deadline at={match.forfeitAt} />
              </>
            )}
          </span>
          <Link href={`/games/${live.game}`}>{live.status === 'lobby' ? 'Lobby' : 'Watch'}</Link>
        </div>
      )}
    </div>
  );
}
