import type { MatchDetail } from '@tradecraft/contracts';
import { useServerNow } from '../../../api';
import { Timer } from '../../../ui';
import { inLeagueTime, When } from '../../leagues/shared/times';
import { isAhead } from './match-state';

const COUNTDOWN_MS = 3_600_000;

/** "in 12:30" for the last hour, and "on Sun 21 Mar, 19:30" before it. */
export function Deadline({ at }: { at: number }) {
  const now = useServerNow(10_000);
  return at - now < COUNTDOWN_MS ? (
    <>
      in{' '}
      <b>
        <Timer to={at} />
      </b>
    </>
  ) : (
    <>
      on{' '}
      <b>
        <When at={at} />
      </b>
    </>
  );
}

export function MatchTime({ match }: { match: MatchDetail }) {
  const { startsAt, forfeitAt, timeCapAt, status, league } = match;
  if (match.result) return null;
  const there = startsAt === null ? undefined : inLeagueTime(startsAt, league.timeZone);
  return (
    <div>
      {isAhead(match) && startsAt !== null && (
        <p>
          Starts{' '}
          <b>
            <When at={startsAt} />
          </b>{' '}
          {there && <span className="muted">your time, which is {there}</span>}
        </p>
      )}
      {status === 'scheduled' && (
        <p className="muted">Its game opens once the round is published and both teams are known.</p>
      )}
      {status === 'stalled' && (
        <p className="muted">Its last game ended with no winner, so the organiser decides how it goes on.</p>
      )}
      {forfeitAt !== null && (
        <p>
          A team that isn’t ready forfeits <Deadline at={forfeitAt} />.
        </p>
      )}
      {timeCapAt !== null && (
        <p>
          Time is called <Deadline at={timeCapAt} />.
        </p>
      )}
    </div>
  );
}
