import { MINUTE_MS } from '@tradecraft/contracts';
import {
  closesOn,
  deadlinesOf,
  hasWithdrawn,
  isPublished,
  isSide,
  type Match,
  matchesOf,
  matchOf,
  needsOrganiser,
  nextDeadline,
  nextStep,
  openGameOf,
  type Outage,
  resultOf,
  scheduledTime,
  type Tournament,
} from '../../src';
import { checkClosing } from './windows';
import type { World } from './world';

export function check(holds: boolean, fault: string): void {
  if (!holds) throw new Error(fault);
}

function isInHand(world: World, shown: Tournament, match: Match): boolean {
  const { home, away, stage, number } = match;
  if (home === null || away === null)
    return matchesOf(shown, stage).some((one) => one.number < number && (one.hold ?? !resultOf(shown, one)));
  if (!isPublished(shown, match)) return nextStep(shown).step === 'publish-round';
  if (needsOrganiser(shown, match)) return true;

  const open = openGameOf(match);
  if (!open) return false;
  if (world.games.get(open.id).isPlaying || deadlinesOf(shown, match).forfeitAt !== null) return true;
  if (closesOn(shown, match) !== null) return true;
  if (match.clock.waits === 'other-match') return isAtTable(world, home) || isAtTable(world, away);
  // Where the plan sets no limit, the two teams meet when they like.
  return (shown.plan.graceMinutes ?? shown.plan.timeCapMinutes) === null;
}

const isAtTable = ({ games }: World, team: string) =>
  games.where(({ isPlaying, teams }) => isPlaying && teams.includes(team)).length > 0;

/** Every match is over, has a deadline, is being played, follows another, or is on the organiser's list. */
export function checkMatches(world: World): void {
  const { shown } = world;
  for (const match of shown.matches) {
    const { number, award } = match;
    if (resultOf(shown, match)) check(!openGameOf(match), `match ${number} is over, and has an open game`);
    else check(isInHand(world, shown, match), `match ${number} waits for nobody`);
    if (award?.kind === 'forfeit' && award.cause === 'withdrawal') {
      const haveLeft = award.absent.every((team) => hasWithdrawn(shown, team));
      check(haveLeft, `match ${number} is forfeited for a withdrawal that was undone`);
    }
  }
}

function checkFairForfeit(world: World, before: Tournament, match: Match, absent: string[]): void {
  const { games, outages, now } = world;
  const { ready, dealtAt, teams } = games.get(openGameOf(match)!.id);
  check(deadlinesOf(before, match).forfeitAt === now, 'a team forfeits at another time than the one shown');
  check(!absent.some((team) => ready.includes(team)), 'a team that was ready forfeits');
  check(!absent.some((team) => isAtTable(world, team)), 'a team forfeits while it plays another match');

  const scheduled = scheduledTime(before, match) ?? -Infinity;
  const due = Math.max(
    dealtAt,
    scheduled,
    world.graceSince,
    ...teams.map((team) => games.freeSince.get(team) ?? 0),
  );
  const lost = outages.reduce((sum, { began, ended }) => sum + Math.max(0, ended - Math.max(began, due)), 0);
  check(now - due - lost >= world.leastGrace * MINUTE_MS, 'a team forfeits without its whole grace period');
  const fellDue = due === scheduled && outages.some(({ began, ended }) => began <= due && due < ended);
  check(!fellDue, 'a team forfeits a match that fell due in an outage');
}

/** `match` is as it was shown when its deadline came. */
export function checkExpiry(world: World, before: Tournament, match: Match): void {
  const { shown, games, now } = world;
  const after = matchOf(shown, match.number);
  const open = openGameOf(match)!;
  const isSameDeadline = openGameOf(after)?.id === open.id && nextDeadline(shown, [after]) === now;
  check(!isSameDeadline, `nothing happens to match ${match.number} at the deadline shown`);

  if (closesOn(before, match) === now) return checkClosing(world, before, match);
  if (after.award?.kind === 'forfeit') checkFairForfeit(world, before, match, after.award.absent);
  const winner = resultOf(shown, after)?.winner ?? null;
  if (isSide(winner)) check(games.get(open.id).ready.includes(winner), "a team that isn't there wins");
}

/** An outage leaves every team the time that it had, or the match waits. */
export function checkTimeKept(before: Tournament, after: Tournament, { began, ended }: Outage): void {
  for (const match of before.matches) {
    const [was, is] = [deadlinesOf(before, match), deadlinesOf(after, matchOf(after, match.number))];
    const start = Math.max(began, scheduledTime(before, match) ?? 0);
    for (const key of ['forfeitAt', 'timeCapAt'] as const) {
      const [old, next] = [was[key], is[key]];
      if (old === null || next === null) continue;
      const lost = Math.max(0, ended - start);
      check(
        next === old + lost,
        `an outage moves ${key} of match ${match.number} by another time than it cost`,
      );
    }
  }
}
