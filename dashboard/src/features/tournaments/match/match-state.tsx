import type { MatchOutcome, MatchSide, MatchView } from '@tradecraft/contracts';
import { useServerNow } from '../../../api';
import { t } from '../../../i18n';
import { Badge, LocalTime, type Tone } from '../../../ui';
import { When } from '../../leagues/shared/times';

type Mark = [Tone, string];

export const awaitsNewTime = ({ clock }: MatchView) => clock === 'outage' || clock === 'unclaimed';

/** All that a bare score leaves out, the most pressing first. */
export function useMarks(match: MatchView): Mark[] {
  const { status, cancelled, result, hold, startsAt, proposal } = match;
  const now = useServerNow(10_000);
  if (cancelled) return [['neutral', t('matches.mark.cancelled')]];
  const isDue = now >= (startsAt ?? 0);
  const statuses: Partial<Record<MatchView['status'], Mark>> = {
    draft: ['neutral', t('matches.mark.draft')],
    open: isDue ? ['brass', t('matches.mark.gettingReady')] : ['neutral', t('matches.mark.scheduled')],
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
  const marks: (Mark | false | null | undefined)[] = [
    proposal && proposal.startsAt > now && ['brass', t('matches.mark.timeProposed')],
    awaitsNewTime(match) ? ['danger', t('matches.mark.needsNewTime')] : statuses[status],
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
