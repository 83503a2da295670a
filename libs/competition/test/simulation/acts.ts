import { MINUTE_MS, slotsOf } from '@tradecraft/contracts';
import type { Random } from '@tradecraft/words';
import {
  hasWithdrawn,
  isSide,
  type Match,
  nextStep,
  openGameOf,
  opponentIn,
  planOf,
  type Ruling,
  type SideId,
  type TournamentCommand,
  windowOf,
} from '../../src';
import type { Game } from './games';
import { hourlyFrom, pick, WINDOWS } from './plans';
import type { World } from './world';

type Act = (world: World, random: Random) => unknown;

const CHOICES = [undefined, 'keep', 'replay'] as const;

const sideOf = ({ home, away }: Match, random: Random) => (random(2) ? home : away) as SideId;
const later = ({ now }: World, random: Random) =>
  now - (now % MINUTE_MS) + pick(random, [1, 5, 30, 200])! * MINUTE_MS;

export const openGames = ({ tournament, games }: World) =>
  tournament.matches.filter(openGameOf).map((match) => games.get(openGameOf(match)!.id));

function onGame(test: (game: Game) => boolean, act: (world: World, game: Game, random: Random) => void): Act {
  return (world, random) => {
    const game = pick(random, openGames(world).filter(test));
    if (game) act(world, game, random);
  };
}

function onMatch(
  test: (match: Match) => unknown,
  act: (world: World, match: Match, random: Random) => unknown,
): Act {
  return (world, random) => {
    const matches = world.tournament.matches.filter(
      (one) => isSide(one.home) && isSide(one.away) && test(one),
    );
    const match = pick(random, matches);
    if (match) act(world, match, random);
  };
}

const always = () => true;
const inLobby = ({ isPlaying }: Game) => !isPlaying;
const inPlay = ({ isPlaying }: Game) => isPlaying;

/** What the organiser's Next step button sends, if there is one. */
export function nextCommand(world: World): TournamentCommand | undefined {
  const next = nextStep(world.tournament);
  if (next.step === 'start-stage') return { type: next.step, stage: next.stage, ratings: {} };
  if (next.step === 'pair-round') return world.pairing(next.round);
  return next.step === 'publish-round'
    ? { type: next.step, stage: next.stage, round: next.round }
    : undefined;
}

export function playOut(world: World, game: Game, random: Random): void {
  if (!game.isPlaying) world.getReady(game, game.teams);
  if (game.isPlaying) world.end(game, world.won(game.teams[random(2)]!));
}

function rulingFor({ tournament }: World, match: Match, random: Random): Ruling {
  const [team, game] = [sideOf(match, random), pick(random, match.games)];
  if (match.award && random(2)) return { kind: 'reopen' };
  if (game?.outcome && random(3)) return { kind: 'game', gameId: game.id, winner: random(4) ? team : null };
  if (random(2)) return { kind: 'forfeit', absent: random(5) ? [team] : [team, opponentIn(match, team)!] };
  const length = Math.floor(planOf(tournament, match.stage).bestOf / 2) + 1;
  return { kind: 'entered', games: Array.from({ length }, () => ({ winner: team, margin: random(4) })) };
}

function correct(world: World, match: Match, random: Random): void {
  const [ruling, choice] = [rulingFor(world, match, random), pick(random, CHOICES)];
  const answer = world.send({ type: 'set-result', match: match.number, ruling, note: 'why', choice });
  if (typeof answer !== 'string' && ruling.kind === 'game')
    world.games.get(ruling.gameId).winner = ruling.winner;
}

/** A game that has a winner can be appealed, and so can a forfeit, in the game that it cut off. */
function appeal(world: World, match: Match, random: Random): void {
  const { id: gameId, outcome: known } = pick(random, match.games)!;
  const game = world.games.get(gameId);
  if (!game.winner && known?.kind !== 'cancelled') return;
  world.insist({ type: 'note-appeal', gameId, open: true });
  const winner = random(3) ? sideOf(match, random) : null;
  const outcome = winner
    ? ({ kind: 'won', winner, margin: 0, rated: true } as const)
    : ({ kind: 'void' } as const);
  if (game.winner) game.winner = winner;
  world.insist({ type: 'record-game', gameId, outcome, at: world.now, onAppeal: true });
  world.insist({ type: 'note-appeal', gameId, open: false });
}

function agreeTime(world: World, match: Match, random: Random): void {
  const { number, proposal } = match;
  const by = sideOf(match, random);
  if (!proposal) world.send({ type: 'propose-time', match: number, by, startsAt: later(world, random) });
  const startsAt = world.tournament.matches[number - 1]?.proposal?.startsAt;
  if (!startsAt || random(4) === 0) return;
  world.send({ type: 'answer-proposal', match: number, by: opponentIn(match, by)!, startsAt, accept: true });
}

function reschedule(world: World, random: Random): void {
  const first = later(world, random) / MINUTE_MS;
  const { schedule } = world.tournament.plan.stages[0]!;
  const window = random(4) ? schedule?.windowMinutes : pick(random, WINDOWS);
  const stages = world.tournament.plan.stages.map((stage, index) => ({
    ...stage,
    schedule: hourlyFrom(first + 600 * index, window),
  }));
  world.send(world.planning({ stages }));
}

/** Any captain's move in a window, with times that may well be outside it. */
function arrange(world: World, match: Match, random: Random): void {
  const [{ number, proposal }, by] = [match, sideOf(match, random)];
  if (proposal && random(2)) {
    const startsAt = pick(random, slotsOf(proposal))!;
    return void world.send({ type: 'answer-proposal', match: number, by, startsAt, accept: random(3) === 0 });
  }
  const from = Math.max(world.now, windowOf(world.tournament, match)?.opensAt ?? 0);
  const slots = Array.from({ length: 1 + random(3) }, () => from + (1 + random(30)) * MINUTE_MS);
  world.send({ type: 'offer-times', match: number, by, slots });
}

const WEIGHTED: [weight: number, act: Act][] = [
  [14, (world) => [nextCommand(world)].map((command) => command && world.send(command))],
  [18, onGame(always, playOut)],
  [8, onGame(inLobby, (world, game, random) => world.getReady(game, [game.teams[random(2)]!]))],
  [5, onGame(inLobby, (world, game) => world.getReady(game, game.teams))],
  [2, onGame(inPlay, (world, game, random) => world.end(game, { kind: random(2) ? 'void' : 'abandoned' }))],
  [
    2,
    onGame(inPlay, (world, game) => {
      game.isPaused = !game.isPaused;
      world.insist({ type: 'note-pause', gameId: game.id, paused: game.isPaused, at: world.now });
    }),
  ],
  [12, (world, random) => world.wait(pick(random, [1, 4, 4, 8, 8, 12, 25, 70])! * MINUTE_MS)],
  [4, (world, random) => world.goDown(pick(random, [0.1, 3, 12, 600])! * MINUTE_MS)],
  [3, (world, random) => world.send({ type: 'withdraw', team: pick(random, world.tournament.entrants)!.id })],
  [
    3,
    (world, random) => {
      const left = world.tournament.entrants.filter(({ id }) => hasWithdrawn(world.tournament, id));
      const teams = [pick(random, left)?.id ?? 'Late'];
      world.send({ type: 'enter-teams', teams, choice: pick(random, CHOICES) });
    },
  ],
  [
    2,
    onMatch(always, (world, { number }, random) =>
      world.send({ type: 'move-match', match: number, startsAt: later(world, random) }),
    ),
  ],
  [
    2,
    onMatch(always, (world, { stage, round }, random) =>
      world.send({ type: 'move-round', stage, round, startsAt: later(world, random) }),
    ),
  ],
  [2, onMatch(openGameOf, agreeTime)],
  [10, onMatch(openGameOf, arrange)],
  [
    2,
    onMatch(openGameOf, (world, { number }, random) =>
      world.send({ type: 'extend-window', matches: [number], closesAt: later(world, random) }),
    ),
  ],
  [2, onMatch(openGameOf, (world, { number }) => world.send({ type: 'remind', matches: [number] }))],
  [2, reschedule],
  [
    1,
    (world, random) =>
      world.send(
        world.planning({ [random(2) ? 'graceMinutes' : 'timeCapMinutes']: pick(random, [null, 4, 10, 30]) }),
      ),
  ],
  [1, onGame(always, (world, { match, ready }) => void world.send({ type: 'call-time', match, ready }))],
  [1, onMatch(always, (world, { number }) => world.send({ type: 'replay-game', match: number }))],
  [6, onMatch(({ games }) => games.length > 0, appeal)],
  [7, onMatch(({ games, award }) => award ?? games.length > 0, correct)],
  [1, onMatch(always, correct)],
  [
    2,
    onMatch(
      ({ hold }) => hold,
      (world, { number }, random) =>
        world.send({ type: 'choose', match: number, choice: random(2) ? 'keep' : 'replay' }),
    ),
  ],
];

/** Anything that a team, an organiser, a moderator or the weather may do next, each as often as it is listed. */
export const ACTS = WEIGHTED.flatMap(([weight, act]) => Array<Act>(weight).fill(act));
