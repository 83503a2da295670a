import type { Ruleset } from '@tradecraft/contracts';
import { Facts, formatDuration, listOf, plural } from '../../../ui';

const time = (seconds: number) => formatDuration(seconds * 1000);

const REFEREES: Record<Ruleset['referee'], string> = {
  off: 'Any clue goes through',
  advise: 'An invalid clue is refused',
  strict: 'An invalid clue is refused, and a doubtful one is held',
};

const PENALTIES: Record<Ruleset['penalty'], string> = {
  cover: 'The turn ends, and the other spymaster may cover an agent',
  'end-turn': 'The turn ends',
  warning: 'A warning',
};

export function RuleFacts({ rules }: { rules: Ruleset }) {
  const clocks: Record<Ruleset['clock'], string> = {
    off: 'None',
    hourglass: `An hourglass of ${time(rules.hourglassSeconds)}`,
    fixed: `${time(rules.clueSeconds)} for a clue (${time(rules.firstClueSeconds)} for the first), ${time(rules.guessSeconds)} for guessing`,
  };
  return (
    <Facts
      facts={[
        ['Clock', clocks[rules.clock]],
        ['Referee', REFEREES[rules.referee]],
        ['Also allowed as clues', listOf(rules.allow) || 'Nothing beyond the rulebook'],
        ['Penalty for an invalid clue', PENALTIES[rules.penalty]],
        ['Challenges', `${rules.failedChallenges} may fail, with ${time(rules.caseSeconds)} for each ruling`],
        [
          'A dropped player',
          rules.absenceSeconds ? `A pause of ${time(rules.absenceSeconds)}, once a team a game` : 'No pause',
        ],
        ['Appeals', rules.appealHours ? `Within ${plural(rules.appealHours, 'hour')}` : 'None'],
        [
          'Spectators',
          rules.spectatorDelaySeconds ? `Watch ${time(rules.spectatorDelaySeconds)} late` : 'Watch live',
        ],
      ]}
    />
  );
}
