import { message, type Judgement } from '@tradecraft/contracts';
import { deadlineFor, inSeconds } from '../clock';
import { accept, refuse, type CommandOf, type Context, type GameDecision } from '../decision';
import type { Fact } from '../events';
import { storedFinding } from '../findings';
import type { Playing } from '../game';
import { answerTo, isTurnedDown } from '../questions';
import type { Offer } from '../secrets';
import { onMove, type PlayingState } from './guards';
import { ask, barOverdue, hasTimeToAsk, someoneCanAnswer } from './questions';

const UNJUDGED: Judgement = { verdict: 'valid', findings: [] };

export function clueGiven({ turn, rules }: Playing, offer: Offer, now: number): Fact[] {
  const { giver, word, count, allowed } = offer;
  const guessFrom = rules.guessDelaySeconds > 0 ? inSeconds(now, rules.guessDelaySeconds) : undefined;
  const deadline = deadlineFor(rules, 'guess', guessFrom ?? now);
  const delay = guessFrom === undefined ? undefined : ({ guessFrom, delayStops: true } as const);
  const given: Fact = { type: 'clue-given', team: turn.team, giver, word, count, deadline, ...delay };

  const targets = offer.targets?.length ? [...new Set(offer.targets)] : undefined;
  const findings = offer.findings?.length ? offer.findings : undefined;
  if (!targets && !findings && !allowed) return [given];
  return [given, { type: 'clue-annotated', clue: turn.number, targets, findings, allowed }];
}

export function giveClue(state: PlayingState, clue: CommandOf<'give-clue'>, context: Context): GameDecision {
  const { game, secrets } = state;
  const { now } = context;
  return onMove(game, { turn: clue.turn, phases: ['clue'] }, context, ({ person }) => {
    const { word, count, targets } = clue;
    if (targets?.some((card) => card >= game.cards.length)) return refuse('no-such-card');
    const overdue = barOverdue(state, now);
    if (overdue) return overdue;

    const { verdict, findings: found } = game.rules.referee === 'off' ? UNJUDGED : context.judge(word);
    const findings = found.map(storedFinding);
    const offer = { giver: person, word, count, targets, findings };
    const answer = answerTo(game, secrets.answers, word);
    if (answer?.allowed && !answer.silent)
      return accept(...clueGiven(game, { ...offer, allowed: true }, now));

    if (verdict === 'invalid') {
      return refuse('invalid-clue', findings.find((finding) => finding.verdict === 'invalid')?.message);
    }
    if (isTurnedDown(answer)) return refuse('invalid-clue', message('refusal.games.clueTurnedDown'));

    // With no time left for an answer, silence has allowed it already.
    const needsAnswer = verdict === 'doubtful' && game.rules.referee === 'strict' && !answer?.allowed;
    return needsAnswer && someoneCanAnswer(game) && hasTimeToAsk(game, now)
      ? ask(game, { word, count, targets, findings, held: true }, context)
      : accept(...clueGiven(game, offer, now));
  });
}
