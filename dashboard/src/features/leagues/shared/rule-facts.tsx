import { HOUR_SECONDS, isCorrespondence, type Ruleset } from '@tradecraft/contracts';
import { listOf, t } from '../../../i18n';
import { Facts, formatDuration } from '../../../ui';

const time = (seconds: number) => formatDuration(seconds * 1000);

export function RuleFacts({ rules }: { rules: Ruleset }) {
  const clocks: Record<Ruleset['clock'], string> = {
    off: t('leagues.facts.none'),
    hourglass: t('leagues.facts.hourglass', { time: time(rules.hourglassSeconds) }),
    fixed: t('leagues.facts.fixedClock', {
      clue: time(rules.clueSeconds),
      first: time(rules.firstClueSeconds),
      guess: time(rules.guessSeconds),
    }),
  };
  return (
    <Facts
      facts={[
        [t('leagues.facts.clock'), clocks[rules.clock]],
        [t('leagues.facts.referee'), t(`leagues.facts.refereeing.${rules.referee}`)],
        [
          t('leagues.facts.alsoAllowedAsClues'),
          listOf(rules.allow.map((kind) => t(`leagues.rules.allowance.${kind}.label`))) ||
            t('leagues.facts.nothingBeyondRulebook'),
        ],
        [t('leagues.facts.penaltyForInvalidClue'), t(`leagues.facts.penalty.${rules.penalty}`)],
        [
          t('leagues.facts.challenges'),
          t('leagues.facts.challengeLimits', {
            count: rules.failedChallenges,
            time: time(rules.caseSeconds),
          }),
        ],
        [
          t('leagues.facts.disconnectedPlayer'),
          rules.absenceSeconds && !isCorrespondence(rules)
            ? t('leagues.facts.pause', { time: time(rules.absenceSeconds) })
            : t('leagues.facts.noPause'),
        ],
        [
          t('leagues.facts.appeals'),
          rules.appealHours
            ? t('leagues.facts.appealWithin', { time: time(rules.appealHours * HOUR_SECONDS) })
            : t('leagues.facts.none'),
        ],
        [
          t('leagues.facts.spectators'),
          rules.spectatorDelaySeconds
            ? t('leagues.facts.watchLate', { time: time(rules.spectatorDelaySeconds) })
            : t('leagues.facts.watchLive'),
        ],
      ]}
    />
  );
}
