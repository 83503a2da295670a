import { message, MODE_INFO, type Ruling } from '@tradecraft/contracts';
import { authorityOf, hasOwnModerator, moderates } from '../authority';
import { inSeconds, restartedDeadline } from '../clock';
import { accept, refuse, type Actor, type CommandOf, type Context, type GameDecision } from '../decision';
import type { Fact, PublicFact } from '../events';
import { after } from '../evolve';
import { agentOf, holdsKey, openAppeal, seatOf, type Case, type Clue, type Playing } from '../game';
import type { GameState } from '../state';
import { ended } from '../turns/turn-rules';
import { turnRulesOf } from '../turns/whose-move';
import { barWhileStopped, tableOf, type PlayingState } from './guards';

interface Outcome extends Omit<Ruling, 'penalty'> {
  note?: string;
  remedy?: 'void' | 'award';
}

const NOT_CHALLENGER = message('refusal.games.notChallenger');

export const challengesLeft = ({ rules, failedChallenges }: GameState['game'], team: string): number =>
  rules.failedChallenges - failedChallenges.filter((failed) => failed === team).length;

/** A clue's own turn may have just ended, and a tap from that turn still means the same clue. */
const concernsClue = (game: Playing, turn: number, clue: Clue) =>
  turn === game.turn.number || turn === clue.turn;

export function closeCase(state: PlayingState, { note, remedy, ...outcome }: Outcome, now: number): Fact[] {
  const { game } = state;
  const rules = turnRulesOf(game);
  const clue = game.clues.at(-1) as Clue;
  const penalty = outcome.verdict === 'invalid' ? (remedy ?? rules.penaltyFor(game, clue)) : undefined;
  const ruled: PublicFact = {
    type: 'clue-ruled',
    clue: clue.turn,
    ruling: { ...outcome, penalty },
    deadline: restartedDeadline(game.turn, now),
    note,
    failed: outcome.how === 'stood-by' || undefined,
  };
  if (penalty === undefined) return [ruled];
  if (penalty === 'void') return [ruled, ended({ winner: null, reason: 'void' })];
  if (penalty === 'award') return [ruled, ended(rules.resultOfLoss(clue.team, 'awarded'))];
  return [ruled, ...rules.applyPenalty(tableOf({ ...state, game: after(game, ruled) }, now), penalty)];
}

export function challengeClue(
  state: PlayingState,
  challenge: CommandOf<'challenge-clue'>,
  { actor, now }: Context,
) {
  const { game, secrets } = state;
  const { rule, note, protest } = challenge;
  const byModerator = moderates(game, actor);
  const team = byModerator ? null : seatOf(game, actor.id)?.team;
  if (team === undefined) return refuse('not-seated');
  if (team === null && !byModerator) return refuse('not-your-role');

  const clue = game.clues.at(-1);
  if (!clue) return refuse('no-clue', message('refusal.games.noClueYet'));
  if (!concernsClue(game, challenge.turn, clue)) return refuse('challenge-closed');
  const stopped = barWhileStopped(game);
  if (stopped) return stopped;
  if (clue.ruling) return refuse('challenge-closed', message('refusal.games.clueRuledOn'));

  const { competitive } = MODE_INFO[game.mode];
  if (competitive && team === clue.team) return refuse('own-clue');
  if (competitive && team && challengesLeft(game, team) <= 0) return refuse('no-challenges-left');
  if (secrets.annotations[clue.turn]?.allowed) return refuse('clue-was-allowed');

  const deadline = inSeconds(now, game.rules.caseSeconds);
  const opened: PublicFact = { type: 'clue-challenged', clue: clue.turn, rule, team, deadline, note };
  const closedAtOnce = (outcome: Outcome) => {
    const called = { ...state, game: after({ ...game, updatedAt: now }, opened) };
    return accept(opened, ...closeCase(called, outcome, now));
  };
  if (byModerator) return protest ? refuse('not-your-role', NOT_CHALLENGER) : accept(opened);
  // With everyone on one side there is nobody to dispute the call.
  if (!competitive) return closedAtOnce({ verdict: 'invalid', rule, how: 'called' });
  return protest ? closedAtOnce({ verdict: 'valid', rule, how: 'protest' }) : accept(opened);
}

function onCase(game: Playing, turn: number, decide: (open: Case, clue: Clue) => GameDecision): GameDecision {
  const clue = game.clues.at(-1);
  if (!game.case || !clue) return refuse('no-case');
  return concernsClue(game, turn, clue) ? decide(game.case, clue) : refuse('stale-turn');
}

export function barClaimed({ secrets: { claimedBy } }: GameState, actor: Actor): GameDecision | undefined {
  return claimedBy && claimedBy !== actor.id ? refuse('case-claimed') : undefined;
}

export function ruleOnClue(state: PlayingState, ruling: CommandOf<'rule-on-clue'>, { actor, now }: Context) {
  const { game } = state;
  if (!moderates(game, actor)) return refuse('not-moderator');
  return onCase(game, ruling.turn, (open, clue) => {
    const { verdict, rule = open.rule, note, remedy } = ruling;
    if (remedy) {
      if (!authorityOf(game, actor)) return refuse('not-moderator');
      const wonCards = clue.guesses.some(({ identity }) => identity === agentOf(clue.team));
      if (verdict === 'valid' || !wonCards) return refuse('bad-remedy');
      // The server itself only plays back what a record says was decided.
      const hasNoWinner = remedy === 'award' && !MODE_INFO[game.mode].competitive;
      if (hasNoWinner && actor.authority !== 'system') return refuse('bad-winner');
    }
    return (
      barClaimed(state, actor) ??
      accept(...closeCase(state, { verdict, rule, how: 'moderator', note, remedy }, now))
    );
  });
}

export function answerChallenge(
  state: PlayingState,
  { type, turn }: CommandOf<'concede-clue' | 'stand-by-clue'>,
  { actor, now }: Context,
): GameDecision {
  const { game } = state;
  return onCase(game, turn, ({ rule }, clue) => {
    const seat = seatOf(game, actor.id);
    if (!seat || !holdsKey(seat) || seat.team !== clue.team) {
      return refuse('not-your-role', message('refusal.games.notClueGiver'));
    }
    if (type === 'concede-clue')
      return accept(...closeCase(state, { verdict: 'invalid', rule, how: 'conceded' }, now));
    if (hasOwnModerator(game) || state.secrets.claimedBy) return refuse('moderator-decides');
    return accept(...closeCase(state, { verdict: 'valid', rule, how: 'stood-by' }, now));
  });
}

/** It heeds a moderator's arrival, which the table has seen, and never a claim, which is private. */
export function playOn(state: PlayingState, { turn }: CommandOf<'play-on'>, { actor, now }: Context) {
  return onCase(state.game, turn, ({ team, rule, attended }) => {
    if (team === null || seatOf(state.game, actor.id)?.team !== team)
      return refuse('not-your-role', NOT_CHALLENGER);
    if (attended) return refuse('moderator-decides', message('refusal.games.moderatorIsHere'));
    return accept(...closeCase(state, { verdict: 'valid', rule, how: 'protest' }, now));
  });
}

export function attendCase({ game }: PlayingState, { actor }: Context): GameDecision {
  if (!moderates(game, actor)) return refuse('not-moderator');
  if (!game.case) return refuse('no-case');
  return game.case.attended ? accept() : accept({ type: 'moderator-arrived' });
}

export const hasDecided = (
  { game, secrets: { answeredBy = [] } }: GameState,
  person: string | null,
): boolean =>
  [...game.ruledBy, ...(game.reviewedBy ?? []), ...answeredBy].some((decider) => decider === person);

/** Whoever decided anything in a game hears no appeal in it, but for an organiser when nobody else is left to. */
export const isRecused = (state: GameState, { id, authority, isLastResort }: Actor): boolean =>
  hasDecided(state, id) && !(authority === 'organiser' && isLastResort);

export function barFromAppeal(state: GameState, actor: Actor): GameDecision | undefined {
  if (!authorityOf(state.game, actor)) return refuse('not-moderator');
  return isRecused(state, actor) ? refuse('already-ruled') : undefined;
}

export const releaseClaim = ({ secrets }: GameState, { person }: CommandOf<'release-claim'>): GameDecision =>
  secrets.claimedBy === person ? accept({ type: 'case-released' }) : accept();

/** An organiser can take a case from a moderator who has walked away from it. */
export function claim(
  state: GameState,
  { type }: CommandOf<'claim-case' | 'release-case'>,
  { actor }: Context,
) {
  const { game, secrets } = state;
  if (!moderates(game, actor)) return refuse('not-moderator');
  if (!game.case && !openAppeal(game)) return refuse('no-case');

  const barred =
    (game.case ? undefined : barFromAppeal(state, actor)) ??
    (authorityOf(game, actor) === 'organiser' ? undefined : barClaimed(state, actor));
  if (barred) return barred;
  if (type === 'release-case') return secrets.claimedBy ? accept({ type: 'case-released' }) : accept();
  return secrets.claimedBy === actor.id ? accept() : accept({ type: 'case-claimed' });
}

export function openKey({ game, secrets }: PlayingState, { actor }: Context): GameDecision {
  if (seatOf(game, actor.id)?.role === 'moderator') return refuse('keyless-seat');
  if (!authorityOf(game, actor)) return refuse('not-moderator');
  return secrets.keyOpenedBy.some((person) => person === actor.id)
    ? accept()
    : accept({ type: 'key-opened' });
}
