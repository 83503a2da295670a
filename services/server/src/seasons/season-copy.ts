import { CLUB_LIMITS, type TournamentPlan } from '@tradecraft/contracts';
import { DateTime } from 'luxon';

/** Time for the captains to answer. */
const DAYS_OF_NOTICE = 7;

/** "Season 4" is followed by "Season 5", and "2026/27" by "2027/28". */
export function nextName(name: string): string {
  const following = (digits: string) => String(Number(digits) + 1).padStart(digits.length, '0');
  const counted = name.replace(/\d{1,9}(?:[/–-]\d{1,9})?(?=\D*$)/, (last) => last.replace(/\d+/g, following));
  const [stem, end] = counted === name ? [name, ' 2'] : [counted, ''];
  return (
    Array.from(stem)
      .slice(0, CLUB_LIMITS.seasonNameLength - end.length)
      .join('') + end
  );
}

/** The same plan, so many whole weeks later that it begins a week or more after `from`, on the same day and hour, with no breaks. */
export function planAfter(plan: TournamentPlan, zone: string, from: number): TournamentPlan {
  const first = plan.stages.find(({ schedule }) => schedule)?.schedule?.firstRound;
  if (!first) return plan;
  const earliest = DateTime.fromMillis(from, { zone }).plus({ days: DAYS_OF_NOTICE });
  const weeks = Math.max(0, Math.ceil(earliest.diff(DateTime.fromISO(first, { zone }), 'weeks').weeks));
  const later = (time: string) =>
    DateTime.fromISO(time, { zone: 'UTC' }).plus({ weeks }).toFormat("yyyy-MM-dd'T'HH:mm");
  return {
    ...plan,
    breaks: undefined,
    stages: plan.stages.map((stage) =>
      stage.schedule
        ? { ...stage, schedule: { ...stage.schedule, firstRound: later(stage.schedule.firstRound) } }
        : stage,
    ),
  };
}

/** When each stage that has a schedule is planned to begin. */
export const openingsOf = ({ stages }: TournamentPlan, zone: string): number[] =>
  stages.flatMap(({ schedule }) =>
    schedule ? DateTime.fromISO(schedule.firstRound, { zone }).toMillis() : [],
  );
