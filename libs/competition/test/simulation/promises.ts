import {
  entrantOf,
  hasBegun,
  hasWindow,
  hasWithdrawn,
  isPublished,
  type Match,
  matchesOf,
  matchOf,
  NOBODY,
  openGameOf,
  plannedTime,
  resultOf,
  roundOf,
  type Ruling,
  scheduledTime,
  stageOf,
  type Tournament,
  type TournamentCommand,
  type TournamentEvent,
  windowOf,
} from '../../src';
import { same } from '../../src/same';
import { check } from './invariants';

const isWaiting = (tournament: Tournament, match: Match) =>
  !hasBegun(match) &&
  !resultOf(tournament, match) &&
  match.startsAt === null &&
  ![match.home, match.away].includes(NOBODY);

const opensAt = (tournament: Tournament, match: Match) =>
  hasWindow(tournament, match) ? roundOf(tournament, match).startsAt : scheduledTime(tournament, match);

/** A match that is still to come takes its round's new time, unless that was set by hand. */
const followsPlan = (before: Tournament, after: Tournament, now: number) =>
  after.matches.every((match) => {
    const { stage, round } = match;
    const [byHand, planned] = [stageOf(before, stage).setByHand[round], plannedTime(after, stage, round)];
    if (!isWaiting(after, match) || planned === plannedTime(before, stage, round)) return true;
    const isAnnounced = isPublished(after, match) && (planned ?? 0) < now;
    const hadBegun = matchOf(before, match.number).keptAt !== null;
    return isAnnounced || hadBegun || opensAt(after, match) === (byHand ?? planned);
  });

function stands(ruling: Ruling, { award, games }: Match): boolean {
  switch (ruling.kind) {
    case 'reopen':
      return award === null;
    case 'forfeit':
      return award?.kind === 'forfeit' && same(award.absent, ruling.absent);
    case 'entered':
      return same(award, ruling);
    case 'game': {
      const outcome = games.find(({ id }) => id === ruling.gameId)?.outcome;
      return (outcome?.kind === 'won' ? outcome.winner : null) === ruling.winner;
    }
  }
}

function isDone(command: TournamentCommand, before: Tournament, after: Tournament, now: number): boolean {
  switch (command.type) {
    case 'plan':
      return followsPlan(before, after, now);
    case 'withdraw':
      return hasWithdrawn(after, command.team);
    case 'enter-teams':
      return command.teams.every((team) => entrantOf(after, team)?.withdrawal === null);
    case 'move-match':
      return scheduledTime(after, matchOf(after, command.match)) === command.startsAt;
    case 'answer-proposal':
      return !command.accept || scheduledTime(after, matchOf(after, command.match)) === command.startsAt;
    case 'move-round':
      return matchesOf(after, command.stage, command.round).every(
        (match) => !isWaiting(after, match) || opensAt(after, match) === command.startsAt,
      );
    case 'extend-window':
      return command.matches.every(
        (match) => windowOf(after, matchOf(after, match))?.closesAt === command.closesAt,
      );
    case 'set-result':
      return stands(command.ruling, matchOf(after, command.match));
    case 'choose': {
      const { hold } = matchOf(after, command.match);
      return command.choice === 'keep' ? hold?.awaitsChoice === false : hold === null;
    }
    case 'call-time':
      return matchOf(after, command.match).timeCalled;
    case 'replay-game':
      return !!openGameOf(matchOf(after, command.match));
    default:
      return true;
  }
}

/** What a command that was accepted asked for is so, and it records nothing unless something changed. */
export function checkCarriedOut(
  command: TournamentCommand,
  events: TournamentEvent[],
  before: Tournament,
  after: Tournament,
  now: number,
): void {
  check(isDone(command, before, after, now), `${command.type} is accepted, and not carried out`);
  check(events.length === 0 || !same(before, after), `${command.type} records a change that it didn't make`);
}
