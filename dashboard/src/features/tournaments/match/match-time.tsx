import { HOUR_MS, type MatchDetail } from '@tradecraft/contracts';
import { useServerNow } from '../../../api';
import { rich, t } from '../../../i18n';
import { LocalTime, Notice, Stack, Timer } from '../../../ui';
import { inLeagueTime, When } from '../../leagues/shared/times';
import { awaitsNewTime, hasScore, isAhead, needsTime } from './match-state';

const COUNTDOWN_MS = HOUR_MS;

/** Counts down through the last hour, and gives the date before it. */
export function Deadline({ of, at }: { of: 'forfeit' | 'forfeitBrief' | 'timeCap'; at: number }) {
  const now = useServerNow(10_000);
  return at - now < COUNTDOWN_MS
    ? rich(`matches.time.${of}.soon`, { time: <Timer to={at} /> })
    : rich(`matches.time.${of}.later`, { time: <When at={at} /> });
}

export function MatchTime({ match }: { match: MatchDetail }) {
  const { startsAt, forfeitAt, timeCapAt, status, clock, league, home, away, window } = match;
  const now = useServerNow(10_000);
  if (match.cancelled) return <p>{t('matches.time.cancelled')}</p>;
  if (match.result) {
    const at = match.finishedAt;
    return at !== null && <p>{rich('matches.time.finished', { time: <LocalTime at={at} /> })}</p>;
  }
  // Between the games of a series, the time at which it started is no news.
  const isToCome = startsAt !== null && (!hasScore(match) || startsAt > now);
  const there = startsAt === null ? undefined : inLeagueTime(startsAt, league.timeZone);
  return (
    <Stack gap={1}>
      {window && needsTime(match) && (
        <p>
          {rich(window.opensAt > now ? 'arranging.window.later' : 'arranging.window.open', {
            opens: <When at={window.opensAt} />,
            closes: <When at={window.closesAt} />,
          })}
        </p>
      )}
      {isAhead(match) && !awaitsNewTime(match) && !needsTime(match) && isToCome && (
        <p>
          {there
            ? rich('matches.time.startsElsewhere', {
                time: <When at={startsAt} />,
                there,
                muted: (text) => <span className="muted">{text}</span>,
              })
            : rich('matches.time.starts', { time: <When at={startsAt} /> })}
        </p>
      )}
      {status === 'scheduled' && (
        <p className="muted">
          {t(home.team && away.team ? 'matches.time.unpublished' : 'matches.time.scheduled')}
        </p>
      )}
      {status === 'stalled' && <p className="muted">{t('matches.time.stalled')}</p>}
      {clock && (
        <Notice tone={awaitsNewTime(match) ? 'brass' : 'neutral'}>
          {clock === 'outage' && window
            ? t('arranging.window.outage')
            : t(`matches.time.clock.${clock}`, { leader: (home.games > away.games ? home : away).label })}
        </Notice>
      )}
      {forfeitAt !== null && (
        <p>
          <Deadline of="forfeit" at={forfeitAt} />
        </p>
      )}
      {timeCapAt !== null && (
        <p>
          <Deadline of="timeCap" at={timeCapAt} />
        </p>
      )}
    </Stack>
  );
}
