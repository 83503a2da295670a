import { HOUR_SECONDS, type Message, message, type WebhookKind } from '@tradecraft/contracts';
import { CallFailure, isSuccess, pauseAskedIn, problemIn, type Reply } from '../outbound/outbound';
import { FORMATS } from './formats';

/** The seconds after each failure. They add up to nearly three days. */
const WAITS = [1, 5, 30, 120, 600, ...[1, 4, 12, 24, 24].map((hours) => hours * HOUR_SECONDS)];
/** While a wait is as short as this the later deliveries wait too, and so stay in order. */
const LONGEST_HOLD_UP_MS = 60_000;

export type Outcome =
  | { verdict: 'sent'; pauseMs: number }
  | { verdict: 'again'; pauseMs: number; problem: Message; waitMs: number }
  | { verdict: 'failed' | 'ended'; pauseMs: number; problem: Message };

/** What follows from a try, after so many that failed. `pauseMs` is for the whole webhook. */
export function outcomeOf(kind: WebhookKind, answer: Reply | CallFailure, failures: number): Outcome {
  const { restMs, endedBy, retriesRefusals } = FORMATS[kind];
  const retry = (problem: Message, asked = 0): Outcome => {
    const wait = WAITS[failures];
    if (wait === undefined) return { verdict: 'failed', problem, pauseMs: Math.max(asked, restMs) };
    const waitMs = asked || wait * 1000;
    return { verdict: 'again', problem, waitMs, pauseMs: asked || Math.min(waitMs, LONGEST_HOLD_UP_MS) };
  };
  if (answer instanceof CallFailure)
    return answer.isForbidden
      ? { verdict: 'failed', problem: answer.reason, pauseMs: 0 }
      : retry(answer.reason);
  if (isSuccess(answer)) return { verdict: 'sent', pauseMs: restMs };

  const { status } = answer;
  if (endedBy.includes(status))
    return { verdict: 'ended', problem: message('refusal.notifications.gone', { status }), pauseMs: 0 };
  const isPassing = retriesRefusals || status === 408 || status === 429 || status >= 500;
  return isPassing
    ? retry(problemIn(answer), pauseAskedIn(answer))
    : { verdict: 'failed', problem: problemIn(answer), pauseMs: restMs };
}
