import { type MatchOutcome, type MatchSide, type MatchView, slotsOf } from '@tradecraft/contracts';
import { useServerNow } from '../../../api';
import { rich, t } from '../../../i18n';
import { Badge, LocalTime, type Tone } from '../../../ui';
import { When } from '../../leagues/shared/times';

type Mark = [Tone, string];

/** From an organiser. In a window, the teams themselves replace a time that an outage took. */
export const awaitsNewTime = ({ clock, window }: MatchView) =>
  clock === 'outage' ? !window : clock === 'unclaimed' || clock === 'unarranged';

/** Its teams have a window, and have yet to agree a time in it. */
export const needsTime = (match: MatchView) =>
  !!match.window &&
  isAhead(match) &&
  !awaitsNewTime(match) &&
  (match.clock === 'outage' || (match.startsAt === null && match.forfeitAt === null));

/** An offer is then a request to move it. */
export const hasTime = (match: MatchView) =>
  match.startsAt !== null && !needsTime(match) && !awaitsNewTime(match);

/** All that a bare score leaves out, the most pressing first. */
export function useMarks(match: MatchView): Mark[] {
  const { status, cancelled, result, hold, startsAt, proposal } = match;
  const now = useServerNow(10_000);
  if (cancelled) return [['neutral', t('matches.mark.cancelled')]];
  const isDue = now >= (startsAt ?? 0);
  const statuses: Partial<Record<MatchView['status'], Mark>> = {
    draft: ['neutral', t('matches.mark.draft')],
    open: isDue
      ? ['brass', t(match.night ? 'matches.mark.atTable' : 'matches.mark.gettingReady')]
      : ['neutral', t('matches.mark.scheduled')],
    playing: ['good', t('matches.mark.live')],
    stalled: ['danger', t('matches.mark.stalled')],
  };
  const kinds: Partial<Record<MatchOutcome['kind'], string>> = {
    'time-cap': t('matches.mark.timeCap'),
    entered: t('matches.mark.physicalBox'),
    forfeit: t('matches.mark.forfeit'),
    'double-forfeit': t('matches.mark.bothForfeited'),
    empty: t('matches.mark.notPlayed'),
  };
  const kind = result && kinds[result.kind];
  const isOffered = isAhead(match) && !!proposal && slotsOf(proposal).some((slot) => slot > now);
  const isUnarranged = status === 'open' && needsTime(match);
  // An offer stands in for "No time yet" and "Scheduled", but not for a match that is due.
  const isSuperseded = isOffered && (isUnarranged || (status === 'open' && !isDue));
  const usual: Mark | undefined = isUnarranged ? ['brass', t('matches.mark.unarranged')] : statuses[status];
  const marks: (Mark | false | null | undefined)[] = [
    isOffered && ['brass', t(hasTime(match) ? 'matches.mark.moveAsked' : 'matches.mark.timeProposed')],
    awaitsNewTime(match) ? ['danger', t('matches.mark.needsNewTime')] : !isSuperseded && usual,
    hold === 'awaits-choice' && ['danger', t('matches.mark.organiserDecide')],
    result?.provisional && ['brass', t('matches.mark.provisional')],
    result?.corrected && ['neutral', t('matches.mark.corrected')],
    kind ? ['neutral', kind] : null,
    result?.struck && ['neutral', t('matches.mark.struck')],
  ];
  return marks.filter((mark) => Array.isArray(mark));
}

export function MatchMarks({ match, most }: { match: MatchView; most?: number }) {
  return useMarks(match)
    .slice(0, most)
    .map(([tone, text]) => (
      <Badge key={text} tone={tone}>
        {text}
      </Badge>
    ));
}

export const isAhead = ({ status, cancelled }: MatchView) =>
  !cancelled && (status === 'draft' || status === 'scheduled' || status === 'open');

/** When it is due, or when it ended. */
export function MatchDate({ match }: { match: MatchView }) {
  if (match.finishedAt !== null) return <LocalTime at={match.finishedAt} format="date" />;
  if (match.window && needsTime(match))
    return <span>{rich('arranging.window.until', { time: <When at={match.window.closesAt} /> })}</span>;
  return isAhead(match) && !awaitsNewTime(match) && match.startsAt !== null && <When at={match.startsAt} />;
}

export const isBye = ({ result }: MatchView) => result?.kind === 'bye' || result?.kind === 'empty';

export const hasScore = (match: MatchView) =>
  !isBye(match) && (!(isAhead(match) || match.cancelled) || match.home.games + match.away.games > 0);

export function fateOf({ result }: MatchView, { team }: MatchSide): 'won' | 'lost' | 'unknown' | undefined {
  if (!team) return 'unknown';
  if (result?.winner) return result.winner === team.id ? 'won' : 'lost';
  return result?.kind === 'double-forfeit' ? 'lost' : undefined;
}

export const pairingOf = ({ home, away }: MatchView) =>
  t('term.versus', { home: home.label, away: away.label });
