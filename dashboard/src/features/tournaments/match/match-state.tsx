import type { MatchOutcome, MatchSide, MatchView } from '@tradecraft/contracts';
import { Badge, type Tone } from '../../../ui';
import { When } from '../../leagues/shared/times';

const STATUSES: Partial<Record<MatchView['status'], [Tone, string]>> = {
  draft: ['neutral', 'Draft'],
  open: ['brass', 'Line-ups'],
  playing: ['good', 'Live'],
  stalled: ['danger', 'Stalled'],
};

const KINDS: Partial<Record<MatchOutcome['kind'], string>> = {
  'time-cap': 'Time cap',
  entered: 'Physical box',
  forfeit: 'Forfeit',
  'double-forfeit': 'Both forfeited',
  empty: 'Not played',
};

export function marksOf({ status, result, hold }: MatchView): [Tone, string][] {
  const kind = result && KINDS[result.kind];
  const marks: ([Tone, string] | false | null | undefined)[] = [
    STATUSES[status],
    hold === 'awaits-choice' && ['danger', 'Needs a choice'],
    result?.provisional && ['brass', 'Provisional'],
    result?.corrected && ['neutral', 'Corrected'],
    kind ? ['neutral', kind] : null,
    result?.struck && ['neutral', 'Doesn’t count'],
  ];
  return marks.filter((mark) => Array.isArray(mark));
}

/** All that a bare score leaves out. */
export function MatchMarks({ match, most }: { match: MatchView; most?: number }) {
  return marksOf(match)
    .slice(0, most)
    .map(([tone, text]) => (
      <Badge key={text} tone={tone}>
        {text}
      </Badge>
    ));
}

export const isAhead = ({ status }: MatchView) =>
  status === 'draft' || status === 'scheduled' || status === 'open';

export const DueAt = ({ match }: { match: MatchView }) =>
  isAhead(match) && match.startsAt !== null && <When at={match.startsAt} />;

export const isBye = ({ result }: MatchView) => result?.kind === 'bye' || result?.kind === 'empty';

export const hasScore = (match: MatchView) =>
  !isBye(match) && (!isAhead(match) || match.home.games + match.away.games > 0);

export function fateOf({ result }: MatchView, { team }: MatchSide): 'won' | 'lost' | 'unknown' | undefined {
  if (!team) return 'unknown';
  if (result?.winner) return result.winner === team.id ? 'won' : 'lost';
  return result?.kind === 'double-forfeit' ? 'lost' : undefined;
}

export const pairingOf = ({ home, away }: MatchView) => `${home.label} v ${away.label}`;
