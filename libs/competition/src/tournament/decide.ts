import { type Decision, message } from '@tradecraft/contracts';
import { mergePeople, setLineUps, swapPeople, takeAttendance } from '../mixer/decide-people';
import { same } from '../same';
import { isDueByItself } from './automatic';
import { clockEvents } from './clocks';
import type { TournamentCommand } from './commands';
import { callTime, expire } from './decide-deadlines';
import { checkIn, enterTeams, orderSeeds, withdraw } from './decide-entries';
import { noteAppeal, notePause, noteReview, noteStart, recordGame } from './decide-news';
import { answerProposal, offerTimes, proposeTime } from './decide-offers';
import { cancel, discard, plan } from './decide-plan';
import { choose, setResult } from './decide-results';
import { pairRound, publishRound, startStage, swapTeams } from './decide-rounds';
import { moveMatch, moveRound, replayGame } from './decide-times';
import { extendWindow, remind } from './decide-windows';
import type { TournamentEvent } from './events';
import { type Context, Ledger, type Refusal, refuse, type Verdict } from './ledger';
import { settle } from './settle';
import type { Tournament } from './state';

type TournamentDecision = Decision<TournamentEvent, Refusal['code'], Refusal>;

type Deciders = { [C in TournamentCommand as C['type']]: (ledger: Ledger, command: C) => Verdict };

const DECIDERS: Deciders = {
  plan,
  cancel,
  discard,
  'enter-teams': enterTeams,
  'order-seeds': orderSeeds,
  'check-in': checkIn,
  withdraw,
  'take-attendance': takeAttendance,
  'swap-people': swapPeople,
  'merge-people': mergePeople,
  'set-line-ups': setLineUps,
  'start-stage': startStage,
  'pair-round': pairRound,
  'swap-teams': swapTeams,
  'publish-round': publishRound,
  'move-round': moveRound,
  'move-match': moveMatch,
  'propose-time': proposeTime,
  'offer-times': offerTimes,
  'extend-window': extendWindow,
  remind,
  'answer-proposal': answerProposal,
  'call-time': callTime,
  expire,
  'replay-game': replayGame,
  'set-result': setResult,
  choose,
  'note-start': noteStart,
  'note-pause': notePause,
  'note-appeal': noteAppeal,
  'note-review': noteReview,
  'record-game': recordGame,
};

const AFTER_CANCELLING = ['discard', 'note-pause', 'note-start', 'note-appeal', 'note-review', 'record-game'];

/** The events of a command and of all that follows from it. A preview is a decision that isn't stored. */
export function decide(
  tournament: Tournament,
  command: TournamentCommand,
  context: Context,
): TournamentDecision {
  if (tournament.cancelled && !AFTER_CANCELLING.includes(command.type)) {
    return { refusal: refuse('tournament-over', message('refusal.tournaments.cancelled')) };
  }
  if ('auto' in command && !isDueByItself(tournament, command.type, context.now)) return { events: [] };
  const ledger = new Ledger(tournament, context);
  const lapsed = clockEvents(tournament, context);
  ledger.add(...lapsed);
  const present = ledger.tournament;
  const decider = DECIDERS[command.type] as (ledger: Ledger, command: TournamentCommand) => Verdict;
  const refusal = decider(ledger, command);
  if (refusal) return { refusal };
  const changed = ledger.events.flatMap((event) => ('match' in event ? [event.match] : []));
  if (changed.length < ledger.events.length) settle(ledger);
  else if (changed.length > 0) settle(ledger, new Set(changed));
  if (ledger.events.length > 0) ledger.add(...clockEvents(ledger.tournament, context));
  // A command that asks for what is so already leaves no trace, in the log or in the audit.
  return { events: same(present, ledger.tournament) ? lapsed : ledger.events };
}
