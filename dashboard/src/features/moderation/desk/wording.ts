import type { CaseKind, CaseOutcome, CaseSummary } from '@tradecraft/contracts';
import { APPEAL_OUTCOMES, clueWord, countText, rulingText } from '../../games/wording';

export const KIND_NAMES: Record<CaseKind, string> = {
  challenge: 'Challenge',
  'held-clue': 'Held clue',
  question: 'Asked first',
  abandoned: 'Abandoned',
  appeal: 'Appeal',
};

/** The clue with its count, or else what the case is about. */
export function subjectOf({ clue, kind }: CaseSummary): string {
  if (!clue) return kind === 'appeal' ? 'The result' : 'No result';
  return clue.count === undefined ? clueWord(clue) : `${clueWord(clue)} ${countText(clue.count)}`;
}

export function outcomeText(outcome: CaseOutcome): string {
  switch (outcome.type) {
    case 'ruled':
      return rulingText(outcome.ruling);
    case 'answered':
      return outcome.allowed ? 'The clue was allowed.' : 'The clue was turned down.';
    case 'decided':
      return APPEAL_OUTCOMES[outcome.outcome];
    case 'settled':
      return 'The organiser has settled the match.';
    case 'dropped':
      return 'It was withdrawn, or the game moved on.';
  }
}
