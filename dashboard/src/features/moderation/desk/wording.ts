import type { CaseSummary } from '@tradecraft/contracts';
import { t } from '../../../i18n';
import { appealOutcomeText, clueWord, countText, reviewText, rulingText } from '../../games/wording';

/** The clue with its count, or else what the case is about. */
export function subjectOf({ clue, kind }: CaseSummary): string {
  if (!clue) return kind === 'appeal' ? t('desk.subject.result') : t('desk.subject.none');
  return clue.count === undefined ? clueWord(clue) : `${clueWord(clue)} ${countText(clue.count)}`;
}

export function outcomeText(
  { outcome, by }: NonNullable<CaseSummary['closed']>,
  clue = { word: '' },
): string {
  switch (outcome.type) {
    case 'ruled':
      return rulingText(outcome.ruling);
    case 'reviewed':
      return reviewText(outcome.ruling, clue);
    case 'answered':
      if (!by)
        return outcome.allowed ? t('desk.outcome.allowedBySilence') : t('desk.outcome.refusedBySilence');
      return outcome.allowed ? t('desk.outcome.allowed') : t('desk.outcome.turnedDown');
    case 'decided':
      return appealOutcomeText(outcome.outcome);
    case 'settled':
      return t('desk.outcome.settled');
    case 'dropped':
      return t('desk.outcome.dropped');
  }
}
