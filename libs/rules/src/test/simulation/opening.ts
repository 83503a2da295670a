import {
  CASUAL_RULES,
  type Colour,
  COLOURS,
  correspondenceClocks,
  DAY_SECONDS,
  HOUR_SECONDS,
  LEAGUE_RULES,
  message,
  type Mode,
  MODE_INFO,
  type Ruleset,
} from '@tradecraft/contracts';
import type { Random } from '@tradecraft/words';
import { createGame } from '../../commands/create';
import { dealKey } from '../../deal';
import type { Fixture, Seat } from '../../game';
import { check, type World } from './world';

export const pick = <Item>(random: Random, items: readonly Item[]) => items[random(items.length)] as Item;

export const UMPIRE: Seat = { person: 'umpire', team: null, role: 'moderator' };

const squad = (team: Colour) => ({
  id: team,
  name: team,
  members: ['spymaster', 'operative', 'reserve'].map((role) => `${team} ${role}`),
  captains: [],
});
const FIXTURE: Fixture = {
  league: 'league',
  tournament: 'tournament',
  match: '1',
  number: 1,
  title: message('competition.title.final'),
  first: 'red',
  squads: { red: squad('red'), blue: squad('blue') },
};
const CARDS = Array.from({ length: 25 }, (_, card) => ({ word: `word${card}` }));

/** A preset, with a few of its values changed. One in five is for correspondence. */
function rulesFor(isLeague: boolean, random: Random): Ruleset {
  const changes: Partial<Ruleset>[] = [
    { referee: pick(random, ['strict', 'strict', 'off']) },
    { clock: pick(random, ['off', 'hourglass', 'fixed']) },
    { penalty: pick(random, ['end-turn', 'warning']) },
    { guessDelaySeconds: pick(random, [3, 30]) },
    { caseSeconds: pick(random, [5, 600]) },
    { clueSeconds: 20, hourglassSeconds: 10 },
    // Fewer than a ruleset may have, so that a short run reaches sudden death.
    { duetTurns: 2 },
    { timeoutsToAbandon: 20, appealHours: 1 },
  ];
  const changed = changes.reduce<Ruleset>(
    (rules, change) => (random(2) ? { ...rules, ...change } : rules),
    isLeague ? LEAGUE_RULES : CASUAL_RULES,
  );
  if (random(5) > 0) return changed;
  // A league's pause for absence is left in, to show that correspondence ignores it.
  const clocks = correspondenceClocks(pick(random, [HOUR_SECONDS, DAY_SECONDS, 14 * DAY_SECONDS]));
  return { ...changed, ...clocks, absenceSeconds: changed.absenceSeconds };
}

/** Creates and starts a game. People are named after their seats. Only a mode with two whole teams has a fixture. */
export function open(world: World, mode: Mode, isLeague: boolean, random: Random): void {
  const { places, cards, competitive } = MODE_INFO[mode];
  const fixture = isLeague && competitive && places.every(({ team }) => team) ? FIXTURE : undefined;
  const players = places.map((place) => ({ ...place, person: `${place.team ?? 'shared'} ${place.role}` }));
  const seats = !fixture && random(2) ? [...players, UMPIRE] : players;
  const pack = { ids: ['english'], name: 'English', language: 'en' };
  const setup = { id: 'game', mode, rules: rulesFor(isLeague, random), pack, fixture };
  const host = { id: players[0]?.person ?? null };
  const created = createGame({ setup, seats }, { at: world.time.now, by: host.id });
  if ('events' in created) world.keep(created.events);

  const deal = { cards: CARDS.slice(0, cards), ...dealKey(mode, random), salt: 'salt', commitment: 'hash' };
  if (!fixture) world.send(host, { type: 'start', deal });
  else
    for (const team of COLOURS) world.send({ id: `${team} operative` }, { type: 'ready', ready: true, deal });
  check(world.state.game.status === 'playing', 'the game does not start');
}
