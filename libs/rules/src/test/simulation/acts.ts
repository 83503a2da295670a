import { COLOURS, missedClues, MODE_INFO, type Identity, type Team } from '@tradecraft/contracts';
import type { Random } from '@tradecraft/words';
import { SYSTEM, type Actor, type Command } from '../../decision';
import { agentOf, isPlaying, keyOf, otherTeam, uncoveredCards, type Playing, type Seat } from '../../game';
import { hostOf } from '../../hosting';
import type { GameState } from '../../state';
import { isGuessing, mayMove } from '../../turns/whose-move';
import { pick, UMPIRE } from './opening';

export type Act = [Actor, Command];

export const STAFF: Actor[] = [
  { id: 'mona', authority: 'moderator' },
  { id: 'milo', authority: 'moderator' },
  { id: 'olga', authority: 'organiser' },
];
const WORDS = ['sea', 'SEA', 'sky', 'doubtful', 'Doubtful', 'invalid'];
const VERDICTS = ['valid', 'invalid'] as const;

type TableState = GameState<Playing> & { random: Random; turn: number };

const anyone = ({ game, random }: TableState): Seat => pick(random, game.seats) ?? UMPIRE;
const onTurn = (table: TableState): Seat =>
  pick(
    table.random,
    table.game.seats.filter((seat) => mayMove(table.game, seat)),
  ) ?? anyone(table);
const as = ({ person }: Seat): Actor => ({ id: person });
const moderator = ({ game, random }: TableState): Actor =>
  game.seats.includes(UMPIRE) && random(2) ? as(UMPIRE) : pick(random, STAFF);

/** The cards that the seat's guess, or cover, would show to be this. */
function cardsThatAre(
  { game, secrets }: TableState,
  seat: Seat,
  identityFor: (team: Team) => Identity,
): number[] {
  const team = seat.team ?? game.turn.team;
  const key = keyOf(secrets.key, game.mode === 'duet' ? otherTeam(team) : team);
  return uncoveredCards(game).filter((card) => key[card] === identityFor(team));
}

/** Players are mostly right, so that games reach their late stages. */
function move(table: TableState): Act {
  const { game, random, turn } = table;
  const seat = onTurn(table);
  if (game.turn.phase === 'clue') {
    const word = random(2) ? `clue${turn}` : pick(random, WORDS);
    const count = pick(random, [0, 1, 2, 'unlimited'] as const);
    return [as(seat), { type: 'give-clue', turn, word, count, targets: random(4) ? undefined : [0] }];
  }
  const isCover = game.turn.phase === 'cover';
  if (random(5) === 0) return [as(seat), { type: isCover ? 'decline-cover' : 'pass', turn }];

  const isRight = random(3) > 0 || isCover;
  const wanted = (team: Team) =>
    isRight ? agentOf(isCover && game.mode === 'co-op' ? 'blue' : team) : 'bystander';
  const likely = random(20) ? cardsThatAre(table, seat, wanted) : uncoveredCards(game);
  return [as(seat), { type: isCover ? 'cover-agent' : 'guess', turn, card: pick(random, likely) ?? 0 }];
}

export function rightGuess({ game, secrets }: GameState, random: Random): Act | undefined {
  if (!isPlaying(game) || !isGuessing(game)) return undefined;
  const table = { game, secrets, random, turn: game.turn.number };
  const seat = onTurn(table);
  return [
    as(seat),
    { type: 'guess', turn: table.turn, card: pick(random, cardsThatAre(table, seat, agentOf)) ?? 0 },
  ];
}

function settleCase(table: TableState): Act {
  const { random, turn } = table;
  if (random(3) === 0)
    return [as(anyone(table)), { type: random(2) ? 'concede-clue' : 'stand-by-clue', turn }];
  if (random(4) === 0) return [as(anyone(table)), { type: 'play-on', turn }];
  const remedy = random(12) ? undefined : pick(random, ['void', 'award'] as const);
  return [moderator(table), { type: 'rule-on-clue', turn, verdict: pick(random, VERDICTS), remedy }];
}

const answer = (table: TableState): Act => [
  table.random(2) ? moderator(table) : as(anyone(table)),
  { type: 'answer-question', turn: table.turn, allow: table.random(2) > 0 },
];

function fillSeat({ game, random }: TableState): Act {
  const { person, team, role } = pick(random, game.formerSeats) ?? UMPIRE;
  return [{ id: random(2) ? person : `newcomer ${game.version}` }, { type: 'take-seat', team, role }];
}

function substitute(table: TableState): Act {
  const { game, random } = table;
  const { person, team } = anyone(table);
  const bench = [`${team} reserve`, `${team} operative`, `newcomer ${game.version}`, 'milo'];
  return [moderator(table), { type: 'substitute', out: person, in: pick(random, bench) }];
}

const side = ({ game, random }: TableState) => pick(random, MODE_INFO[game.mode].teams);
const ask = (table: TableState): Act => [
  as(onTurn(table)),
  { type: 'ask-first', turn: table.turn, word: pick(table.random, WORDS) },
];
const challenge = (table: TableState): Act => [
  table.random(4) ? as(anyone(table)) : moderator(table),
  { type: 'challenge-clue', turn: table.turn, rule: 'form', protest: table.random(5) === 0 },
];

const INTERRUPTIONS: ((table: TableState) => Act)[] = [
  ...[ask, ask, ask, challenge, challenge, challenge, answer, settleCase, fillSeat, substitute],
  (table) => [as(anyone(table)), { type: 'withdraw-question', turn: table.turn }],
  (table) => [as(anyone(table)), { type: 'turn-hourglass', turn: table.turn }],
  (table) => [as(anyone(table)), { type: table.random(8) ? 'leave-seat' : 'resign' }],
  (table) => [
    moderator(table),
    { type: pick(table.random, ['claim-case', 'release-case', 'open-key', 'attend-case']) },
  ],
  (table) => [
    { id: hostOf(table.game) },
    { type: table.random(2) ? 'remove-player' : 'free-seat', person: anyone(table).person },
  ],
  (table) => [moderator(table), { type: 'pause' }],
  (table) => [moderator(table), { type: 'add-time', seconds: 1 + table.random(60) }],
  (table) => [SYSTEM, { type: table.random(3) ? 'pause-for-absence' : 'end-absence', team: side(table) }],
];

function afterTheEnd({ game }: GameState, random: Random): Act {
  const winner = pick(random, COLOURS);
  const outcome = pick(random, ['uphold', 'amend', 'void'] as const);
  if (random(3) === 0) {
    const clue = pick(random, [...missedClues(game), ...game.clues.slice(0, 1), { turn: 0 }]).turn;
    return [pick(random, STAFF), { type: 'review-clue', clue, verdict: pick(random, VERDICTS), outcome }];
  }
  if (random(2)) return [as(pick(random, game.seats) ?? UMPIRE), { type: 'file-appeal', note: 'note' }];
  return [pick(random, STAFF), { type: 'decide-appeal', outcome, winner }];
}

/** What somebody tries next: more often than not, whatever the game is waiting for. */
export function nextAct(state: GameState, random: Random): Act {
  const { game, secrets } = state;
  if (!isPlaying(game)) return afterTheEnd(state, random);
  const table = { game, secrets, random, turn: game.turn.number };
  const isInterrupted = game.pause ?? game.case ?? secrets.question;
  if (random(10) < (isInterrupted ? 5 : 3)) return pick(random, INTERRUPTIONS)(table);

  if (game.pause) return [moderator(table), { type: 'resume' }];
  if (game.case) return settleCase(table);
  if (secrets.question) return answer(table);
  return game.seats.some((seat) => mayMove(game, seat)) ? move(table) : fillSeat(table);
}
