import type { Random } from '@tradecraft/words';
import { isStalled, statusOf } from '../../src';
import { nextCommand, openGames, playOut } from './acts';
import { check, checkMatches } from './invariants';
import type { World } from './world';

const MOST_MOVES = 500;

/** Whoever is waited for does what is asked of them. False once nobody is waited for. */
function moveOn(world: World, random: Random): boolean {
  const { tournament } = world;
  const held = tournament.matches.find(({ hold }) => hold?.awaitsChoice);
  const stalled = tournament.matches.find((match) => isStalled(tournament, match));
  const [game] = openGames(world);
  if (held) world.insist({ type: 'choose', match: held.number, choice: random(2) ? 'keep' : 'replay' });
  else if (stalled) world.insist({ type: 'replay-game', match: stalled.number });
  else if (game) playOut(world, game, random);
  else if (statusOf(tournament) === 'finished') return false;
  else takeNextStep(world);
  return true;
}

/** The organiser's only dead end is a field that is too small, and then those who left are brought back. */
function takeNextStep(world: World): void {
  const command = nextCommand(world);
  const answer = command && world.send(command);
  if (Array.isArray(answer)) return;
  const { entrants, stages } = world.tournament;
  const teams = entrants.filter(({ withdrawal }) => withdrawal?.stage === stages.length).map(({ id }) => id);
  check(teams.length > 0, `the organiser can't go on: ${answer ?? 'there is no next step'}`);
  world.insist({ type: 'enter-teams', teams, choice: 'replay' });
}

/** Plays to the end. Then each old result that was kept gives way too, since no right history has one. */
export function finish(world: World, random: Random): void {
  for (let moves = 0; moves < MOST_MOVES; moves++) {
    if (moveOn(world, random)) continue;
    checkMatches(world);
    const kept = world.tournament.matches.find(({ hold }) => hold);
    if (!kept) return;
    world.insist({ type: 'choose', match: kept.number, choice: 'replay' });
  }
  check(false, 'the tournament never ends');
}
