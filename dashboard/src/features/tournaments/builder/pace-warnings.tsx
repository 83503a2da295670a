import { isCorrespondence, MINUTE_MS, type Ruleset, type TournamentPlan } from '@tradecraft/contracts';
import { t } from '../../../i18n';
import { durationInWords, Notice } from '../../../ui';

/** A game seldom ends in fewer. */
const FEWEST_MOVES = 10;

const inWords = (minutes: number) => durationInWords(minutes * MINUTE_MS);

/** Limits that suit a league night would decide a correspondence match before it is played. */
export function PaceWarnings({ plan, rules }: { plan: TournamentPlan; rules: Ruleset }) {
  if (!isCorrespondence(rules)) return null;
  const { graceMinutes: grace, timeCapMinutes: cap } = plan;
  const minutes = rules.clueSeconds / 60;
  const move = inWords(minutes);
  return (
    <>
      {grace !== null && grace < minutes && (
        <Notice>{t('correspondence.shortGrace', { move, grace: inWords(grace), minutes })}</Notice>
      )}
      {cap !== null && cap < FEWEST_MOVES * minutes && (
        <Notice>{t('correspondence.shortCap', { move, cap: inWords(cap) })}</Notice>
      )}
    </>
  );
}
